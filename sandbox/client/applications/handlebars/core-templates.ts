const control = (action: string, name: string, glyph: string, extra = "") =>
  `<button type="button" class="inline-control combat-control icon" data-action="${action}" aria-label="${name}"
    data-tooltip ${extra}><i class="fa-solid fa-${glyph}" aria-hidden="true"></i></button>`;

const header = `<header class="combat-tracker-header">
  {{#if user.isGM}}
  <div class="encounters">
    ${control("createCombat", "Create encounter", "plus")}
    {{#each combats}}
    <button type="button" data-action="cycleCombat" data-combat-id="{{id}}" aria-label="Encounter {{label}}"
      aria-pressed="{{active}}">{{label}}</button>
    {{/each}}
  </div>
  {{/if}}
  <div class="encounter-controls {{#if hasCombat}}combat{{/if}}">
    <div class="control-buttons left">
      {{#if (and user.isGM hasCombat)}}
      ${control("rollAll", "Roll all", "users")}${control("rollNPC", "Roll NPCs", "users-gear")}
      {{/if}}
    </div>
    <strong class="encounter-title">
      {{~#if combat.round}}Round {{combat.round}}{{else if hasCombat}}Not started{{else}}No encounter{{/if~}}
    </strong>
    <div class="control-buttons right">
      {{#if (and user.isGM hasCombat)}}
      <button type="button" class="encounter-context-menu inline-control icon" aria-label="Encounter menu" data-tooltip>
        <i class="fa-solid fa-ellipsis-vertical" aria-hidden="true"></i>
      </button>
      {{/if}}
    </div>
  </div>
</header>`;

const tracker = `<ol class="combat-tracker plain">
  {{#each turns}}
  <li class="combatant {{css}}" data-combatant-id="{{id}}" data-action="activateCombatant">
    <img class="token-image" src="{{img}}" alt="">
    <strong class="name">{{name}}</strong>
    {{#each effects.icons}}<img class="token-effect" src="{{img}}" alt="{{name}}">{{/each}}
    {{#if @root.user.isGM}}
    ${control("toggleHidden", "Hidden", "eye-slash", 'aria-pressed="{{hidden}}"')}
    ${control("toggleDefeated", "Defeated", "skull", 'aria-pressed="{{isDefeated}}"')}
    {{/if}}
    <span class="token-initiative">
      {{~#if (ne initiative null)}}{{initiative}}
      {{~else if isOwner}}${control("rollInitiative", "Roll initiative", "dice-d20")}{{/if~}}
    </span>
  </li>
  {{/each}}
</ol>`;

const wide = (action: string, name: string) =>
  `<button type="button" class="combat-control combat-control-lg" data-action="${action}">${name}</button>`;

const footer = `<div class="combat-controls">
  {{~#if (and hasCombat user.isGM)}}
    {{#if combat.round}}
    ${control("previousRound", "Previous round", "backward-step")}
    ${control("previousTurn", "Previous turn", "arrow-left")}
    ${wide("endCombat", "End combat")}
    ${control("nextTurn", "Next turn", "arrow-right")}${control("nextRound", "Next round", "forward-step")}
    {{else}}${wide("startCombat", "Begin combat")}{{/if}}
  {{else if control}}
    ${control("previousTurn", "Previous turn", "arrow-left")}${wide("nextTurn", "End turn")}
  {{/if~}}
</div>`;

const tabs = `<nav class="sheet-tabs tabs" aria-label="Tabs">
  {{#each tabs}}
  <a class="{{cssClass}}" data-action="tab" data-group="{{group}}" data-tab="{{id}}">
    {{#if icon}}<i class="{{icon}}" inert></i>{{/if}} {{#if label}}<span>{{localize label}}</span>{{/if}}
  </a>
  {{/each}}
</nav>`;

const formFooter = `<footer class="form-footer">
  {{#each buttons}}
  <button type="{{ifThen type type "button"}}" class="{{cssClass}}" {{#if action}}data-action="{{action}}"{{/if}}
    {{#if name}}name="{{name}}"{{/if}} {{disabled this.disabled}}>
    {{#if icon}}<i class="{{icon}}" inert></i>{{/if}} <span>{{localize label}}</span>
  </button>
  {{/each}}
</footer>`;

/** The core template paths that a system may name. The markup is the sandbox's own: only action names match. */
export const CORE_TEMPLATES: Record<string, string> = {
  "templates/generic/tab-navigation.hbs": tabs,
  "templates/generic/form-footer.hbs": formFooter,
  "templates/sidebar/tabs/combat/header.hbs": header,
  "templates/sidebar/tabs/combat/tracker.hbs": tracker,
  "templates/sidebar/tabs/combat/footer.hbs": footer,
};
