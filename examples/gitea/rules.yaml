# Rules that `toolgym probe` observed on a real server, where the spec implies otherwise.
# You can edit them: see docs/reference/options.md.
version: 1
spec: spec.json
name: gitea
tables:
  branch_protections:
    defaults: {priority: 1, protected_file_patterns: '', required_approvals: 0, status_check_contexts: null,
      unprotected_file_patterns: ''}
  branches:
    initial:
    - compute: {name: default_branch}
      when: auto_init
    defaults: {effective_branch_protection_name: '', required_approvals: 0, user_can_merge: true, user_can_push: true}
    references:
      old_branch_name: {table: branches, on_delete: keep}
      old_ref_name: {table: tags, on_delete: keep}
  comments:
    defaults: {original_author: '', original_author_id: 0, pull_request_url: ''}
  contents:
    initial:
    - set: {path: README.md}
      when: auto_init
    defaults: {encoding: base64, sha: f17361cce2c6c85e861c14ad6dec9a30fa3f00fe, size: 11, type: file}
    references:
      branch: {table: branches, on_delete: keep}
  forks:
    defaults: {allow_fast_forward_only_merge: true, allow_merge_commits: true, allow_rebase: true, allow_rebase_explicit: true,
      allow_rebase_update: true, allow_squash_merge: true, avatar_url: '', default_branch: main, default_merge_style: merge,
      description: '', fork: true, has_code: true, has_pull_requests: true, language: '', link: '', mirror_interval: '',
      object_format_name: sha1, original_url: '', projects_mode: all, size: 2, watchers_count: 1, website: ''}
  issues:
    defaults: {assignees: null, body: '', original_author: '', original_author_id: 0, pin_order: 0, ref: '',
      time_estimate: 0}
    references:
      labels: {table: repo_labels, on_delete: clear, check: false}
      milestone: {table: milestones, on_delete: clear, check: false}
  labels:
    defaults: {description: ''}
  milestones:
    defaults: {description: ''}
  org_secrets:
    defaults: {description: ''}
  org_variables:
    defaults: {description: '', repo_id: 0}
  orgs:
    defaults: {description: '', email: '', full_name: '', location: '', visibility: public, website: ''}
  pages:
    defaults: {commit_count: 1, content_base64: '', footer: '', sidebar: ''}
    computed: {sub_url: title}
  pulls:
    references:
      base.label: {table: branches, on_delete: keep}
      head.label: {table: branches, on_delete: keep}
      labels: {table: repo_labels, on_delete: clear, check: false}
    defaults: {additions: 0, body: '', changed_files: 0, comments: 0, deletions: 0, mergeable: true, pin_order: 0}
    computed: {base.ref: base.label, head.ref: head.label}
    unique:
    - [base.label, head.label]
  release_assets:
    defaults: {size: 0}
  releases:
    defaults: {body: '', target_commitish: main}
  repo_labels:
    defaults: {description: ''}
  repo_secrets:
    defaults: {description: ''}
  repo_variables:
    defaults: {description: '', owner_id: 0}
  repos:
    defaults: {allow_fast_forward_only_merge: true, allow_merge_commits: true, allow_rebase: true, allow_rebase_explicit: true,
      allow_rebase_update: true, allow_squash_merge: true, avatar_url: '', default_branch: main, default_merge_style: merge,
      description: '', has_actions: true, has_code: true, has_issues: true, has_packages: true, has_projects: true,
      has_pull_requests: true, has_releases: true, has_wiki: true, language: '', link: '', mirror_interval: '',
      object_format_name: sha1, original_url: '', projects_mode: all, size: 2, watchers_count: 1, website: ''}
    computed: {empty: not auto_init, open_pr_counter: 'count(pulls, state == ''open'')'}
    on_parent_delete: refuse
  reviews:
    defaults: {state: PENDING}
  tags:
    defaults: {message: Initial commit}
    references:
      target: {table: branches, on_delete: keep}
  teams:
    initial:
    - set: {name: Owners}
    defaults: {description: '', permission: none}
    unique: [name]
  times:
    references:
      user_name: {table: users, on_delete: keep}
  users:
    defaults: {description: '', full_name: '', language: '', location: '', login_name: '', source_id: 0,
      visibility: public, website: ''}
    unique: [email]
  variables:
    defaults: {description: '', repo_id: 0}
tools:
  adminCreateUser:
    required: [password]
  adminGetAllOrgs: {order: name}
  adminSearchUsers: {order: login}
  createOrgRepo:
    examples: {auto_init: true}
  createOrgVariable:
    writes: {value: data}
  createRepoVariable:
    writes: {value: data}
  createUserVariable:
    writes: {value: data}
  getOrgVariablesList: {order: name}
  getRepoVariablesList: {order: name}
  getUserVariablesList: {order: name}
  issueCreateComment:
    requires:
    - {that: not repo.archived, status: 423, message: Not possible while the repo's archived is true.}
    - {that: repo.has_issues, status: 404, message: Not possible while the repo's has_issues is false.}
  issueCreateIssue:
    requires:
    - {that: not repo.archived, status: 423, message: Not possible while the repo's archived is true.}
  issueEditComment:
    requires:
    - {that: not repo.archived, status: 423, message: Not possible while the repo's archived is true.}
  issueEditMilestone:
    replaces: [due_on]
  issueGetComment:
    requires:
    - {that: repo.has_issues, status: 404, message: Not possible while the repo's has_issues is false.}
  issueGetComments:
    requires:
    - {that: repo.has_issues, status: 404, message: Not possible while the repo's has_issues is false.}
  issueGetMilestonesList:
    order: title
    defaults: {state: null}
  issueListIssues:
    order: newest
    defaults: {state: open}
  issueListLabels: {order: name}
  orgCreateTeam:
    examples:
      units: [steady-crane]
  orgEdit:
    replaces: [description, full_name]
  orgGetAll: {order: name}
  orgListActionsSecrets: {order: name}
  orgListCurrentUserOrgs: {order: name}
  orgListLabels: {order: name}
  orgListTeams: {order: name}
  repoCreateBranch:
    requires:
    - {that: not repo.archived, status: 423, message: Not possible while the repo's archived is true.}
    - {that: repo.has_code, status: 500, message: Not possible while the repo's has_code is false.}
  repoCreateBranchProtection:
    requires:
    - {that: not repo.archived, status: 423, message: Not possible while the repo's archived is true.}
  repoCreateFile:
    examples: {content: U29tZSBub3Rlcy4=}
    requires:
    - {that: not repo.archived, status: 423, message: Not possible while the repo's archived is true.}
    - {that: repo.has_code, status: 500, message: Not possible while the repo's has_code is false.}
  repoCreatePullRequest:
    required: [head, base]
    writes: {base: base.label, head: head.label}
    requires:
    - {that: not repo.archived, status: 423, message: Not possible while the repo's archived is true.}
    - {that: repo.has_code, status: 404, message: Not possible while the repo's has_code is false.}
    - {that: repo.has_pull_requests, status: 404, message: Not possible while the repo's has_pull_requests
        is false.}
  repoCreatePullReview:
    required: [body]
    requires:
    - {that: repo.has_pull_requests, status: 404, message: Not possible while the repo's has_pull_requests
        is false.}
  repoCreateRelease:
    requires:
    - {that: not repo.archived, status: 500, message: Not possible while the repo's archived is true.}
  repoCreateTag:
    requires:
    - {that: not repo.archived, status: 423, message: Not possible while the repo's archived is true.}
  repoCreateWikiPage:
    requires:
    - {that: not repo.archived, status: 423, message: Not possible while the repo's archived is true.}
    - {that: repo.has_wiki, status: 404, message: Not possible while the repo's has_wiki is false.}
  repoDeleteBranch:
    requires:
    - {that: not repo.archived, status: 423, message: Not possible while the repo's archived is true.}
    - {that: repo.has_code, status: 500, message: Not possible while the repo's has_code is false.}
  repoDeleteBranchProtection:
    requires:
    - {that: not repo.archived, status: 500, message: Not possible while the repo's archived is true.}
  repoDeleteFile:
    requires:
    - {that: not repo.archived, status: 423, message: Not possible while the repo's archived is true.}
    - {that: repo.has_code, status: 500, message: Not possible while the repo's has_code is false.}
  repoDeletePullReview:
    requires:
    - {that: repo.has_pull_requests, status: 404, message: Not possible while the repo's has_pull_requests
        is false.}
  repoDeleteTag:
    requires:
    - {that: not repo.archived, status: 423, message: Not possible while the repo's archived is true.}
  repoDeleteWikiPage:
    requires:
    - {that: not repo.archived, status: 423, message: Not possible while the repo's archived is true.}
    - {that: repo.has_wiki, status: 404, message: Not possible while the repo's has_wiki is false.}
  repoEditBranchProtection:
    requires:
    - {that: not repo.archived, status: 423, message: Not possible while the repo's archived is true.}
  repoEditPullRequest:
    writes: {base: base.label}
    requires:
    - {that: repo.has_pull_requests, status: 404, message: Not possible while the repo's has_pull_requests
        is false.}
  repoEditRelease:
    requires:
    - {that: not repo.archived, status: 500, message: Not possible while the repo's archived is true.}
  repoGetContentsList: {order: path}
  repoGetPullRequest:
    requires:
    - {that: repo.has_pull_requests, status: 404, message: Not possible while the repo's has_pull_requests
        is false.}
  repoGetPullReview:
    requires:
    - {that: repo.has_pull_requests, status: 404, message: Not possible while the repo's has_pull_requests
        is false.}
  repoGetWikiPage:
    requires:
    - {that: repo.has_wiki, status: 404, message: Not possible while the repo's has_wiki is false.}
  repoGetWikiPages:
    order: title
    requires:
    - {that: repo.has_wiki, status: 404, message: Not possible while the repo's has_wiki is false.}
  repoListActionsSecrets: {order: name}
  repoListBranches: {order: name}
  repoListPullRequests:
    order: newest
    filters: {base_branch: base.label}
    defaults: {state: null}
    requires:
    - {that: repo.has_pull_requests, status: 404, message: Not possible while the repo's has_pull_requests
        is false.}
  repoListPullReviews:
    requires:
    - {that: repo.has_pull_requests, status: 404, message: Not possible while the repo's has_pull_requests
        is false.}
  repoListReleaseAttachments: {order: name}
  repoListReleases: {order: newest}
  repoListTags: {order: name}
  repoUpdateFile:
    examples: {content: U29tZSBub3Rlcy4=}
  teamSearch: {order: name}
  updateOrgVariable:
    writes: {value: data}
  updateRepoVariable:
    writes: {value: data}
  updateUserVariable:
    writes: {value: data}
  userSearch: {order: login}
