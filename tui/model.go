package tui

import (
	"context"
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/orcx/orcx/tui/canvas"
	"github.com/orcx/orcx/tui/keys"
	"github.com/orcx/orcx/tui/theme"
)

// model is the root. It draws a frame after each message.
type model struct {
	*session
	width, height int
	frame         string
	// tabs has where the header shows each view.
	tabs []image.Rectangle
	// pressed signals that a key has been drawn.
	pressed chan struct{}

	themeName   theme.Name
	dark, ascii bool
	profile     colorprofile.Profile
	theme       *theme.Theme
}

func newModel(ctx context.Context, config Config) *model {
	m := &model{session: newSession(ctx, config.Options), pressed: make(chan struct{}, 1), themeName: config.Theme, dark: true, ascii: config.ASCII}
	m.retheme()
	return m
}

func (m *model) retheme() { m.theme = theme.New(m.themeName, m.dark, m.ascii).For(m.profile) }

func (m *model) Init() tea.Cmd { return tea.Batch(tea.RequestBackgroundColor, m.awaitResult) }

func (m *model) View() tea.View {
	return tea.View{Content: m.frame, AltScreen: true, MouseMode: tea.MouseModeCellMotion}
}

// wheelRows is how far one notch of the wheel moves.
const wheelRows = 3

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
	case tea.BackgroundColorMsg:
		m.dark = msg.IsDark()
		m.retheme()
	case tea.ColorProfileMsg:
		m.profile = msg.Profile
		m.retheme()
	case result:
		msg()
		m.commands = append(m.commands, m.awaitResult)
	case editorClosed:
		m.afterEditing(msg.err)
	case tea.KeyPressMsg:
		m.accept(msg)
		defer m.notePress()
	case tea.PasteMsg:
		if m.prompt != nil {
			m.prompt.text += msg.Content
		}
	case tea.MouseClickMsg:
		m.held = nil
		m.click(image.Pt(msg.X, msg.Y))
	case tea.MouseWheelMsg:
		if p := m.paneAt(image.Pt(msg.X, msg.Y)); p != nil {
			p.move(map[tea.MouseButton]int{tea.MouseWheelUp: -wheelRows, tea.MouseWheelDown: wheelRows}[msg.Button])
		}
	default:
		return m, nil
	}
	m.redraw()
	if m.releaseKeys(); m.fatal != nil {
		return m, tea.Quit
	}
	commands := m.commands
	m.commands = nil
	return m, tea.Batch(commands...)
}

func (m *model) redraw() {
	if m.fatal == nil {
		m.frame = m.draw().Render(m.theme)
	}
}

func (m *model) press(key tea.KeyPressMsg) {
	action := m.keys.Action(key)
	m.status = nil
	switch {
	case action == keys.Quit && (m.prompt == nil || key.Text == ""):
		m.commands = append(m.commands, tea.Quit)
	case m.prompt != nil:
		m.typeInPrompt(key)
	case action == keys.Theme:
		names := theme.Names()
		m.themeName = names[(slices.Index(names, m.themeName)+1)%len(names)]
		m.retheme()
		m.say("theme: %s", m.themeName)
	case m.dialog != nil && m.dialog.handle(m.session, action):
	case m.lesson != nil && m.lesson.press(m.session, key):
	case m.navigate(action):
	case m.dialog != nil && action == keys.Back && m.history != nil:
		m.dialog = nil
	case m.dialog != nil || m.history == nil:
	case !m.view.handle(m.session, action):
		m.command(action)
	}
}

func (m *model) click(at image.Point) {
	if tab := slices.IndexFunc(m.tabs, at.In); tab >= 0 && m.history != nil {
		m.dialog = nil
		m.show(m.views.all()[tab])
	} else if p := m.paneAt(at); p != nil {
		again := p == m.focused() && p.Top+at.Y-p.area.Min.Y == p.Cursor
		if m.dialog == nil {
			m.focus = p
		}
		if p.Click(at) && p.pick != nil {
			p.pick(1)
		}
		if again && p.enter != nil {
			p.enter()
		}
	}
}

// The smallest window in which a view can be read.
const (
	minWidth  = 50
	minHeight = 14
)

func (m *model) draw() canvas.Canvas {
	c := canvas.New(m.width, m.height)
	m.panes, m.unanswered = nil, nil
	if m.width < minWidth || m.height < minHeight {
		c.Notice(canvas.Line{canvas.Plain("This window is too small. orcx needs 50×14, and is best from 80×24.")})
		return c
	}
	header, rest := c.CutTop(1)
	body, footer := rest.CutBottom(1)
	if m.lesson != nil && m.history != nil {
		body = m.lesson.draw(body)
	}
	switch {
	case m.history != nil:
		m.view.draw(m.session, body)
	case m.file != nil:
		m.drawLoading(body)
	}
	if m.dialog != nil {
		body.Dim()
		m.panes = nil
		m.dialog.draw(m.session, body)
	} else if len(m.panes) > 0 && !slices.Contains(m.panes, m.focus) && m.history != nil {
		m.focus = m.panes[len(m.panes)-1]
		return m.draw()
	}
	m.drawHeader(header)
	m.drawFooter(footer)
	return c
}
