"""The least that each dashboard route needs, written down apart from the code that enforces it.

A member is anyone with an account. A path that starts with ~ is under /studies/<name>.
"""

_TABLE = {
    "stranger": """
        GET /login
        POST /login
        POST /logout
        GET /healthz
        GET /static/<filename>
        GET /bootstrap/static/<filename>
        GET /join/<token>
        POST /join/<token>
    """,
    # These need a secret that no login gives.
    "nobody": """
        GET /setup/<token>
        POST /setup/<token>
        GET /healthz/checkup
    """,
    "uploader": """
        GET /new/import/<key>
    """,
    "member": """
        GET /
        GET /account
        POST /account
        GET /new
        POST /new
        GET /new/copy
        POST /new/copy
        GET /new/upload
        POST /new/upload
        GET /new/import
        POST /new/import
    """,
    "viewer": """
        GET ~
        GET ~/design
        GET ~/design.toml
        GET ~/design/preview
        GET ~/design/curves
        GET ~/design/versions
        GET ~/design/versions/<number>
        GET ~/design/versions/<number>.toml
        GET ~/design/wording/<texts_version>
        GET ~/planning
        GET ~/participants
        GET ~/participants/<number>
        GET ~/pay
        GET ~/results
        GET ~/results/<job_id>/<file>
        GET ~/data
        GET ~/data/data.zip
        GET ~/data/public.zip
        GET ~/data/<file>
    """,
    "editor": """
        POST ~/design
        POST ~/design/preview
        POST ~/design/curves
        POST ~/design/upload
        GET ~/pilot
        POST ~/pilot
        POST ~/pilot/preview
        POST ~/pilot/clear
        POST ~/planning
        GET ~/checklist
        POST ~/<status>
        GET ~/recruit
        POST ~/recruit
        POST ~/recruit/batch
        POST ~/recruit/alerts/dismiss
        POST ~/recruit/credit/retry
        POST ~/recruit/credit/<number>/<action>
        POST ~/recruit/links
        GET ~/recruit/links.csv
        POST ~/participants/<number>/exclude
        POST ~/participants/<number>/include
        POST ~/pay/forecast
        GET ~/pay/owed
        GET ~/pay/payments.csv
        GET ~/pay/payments/<number>
        POST ~/pay/payments/<number>
        GET ~/pay/reconcile
        POST ~/pay/check
        POST ~/pay/export
        GET ~/pay/prolific
        POST ~/pay/prolific/halt
        POST ~/analysis
        GET ~/data/platform-ids.csv
        GET ~/activity
    """,
    "owner": """
        POST ~/pay/review
        POST ~/pay/confirm
        POST ~/pay/unlock
        POST ~/pay/payments/<number>/decide
        POST ~/pay/prolific/update
        POST ~/pay/prolific/review
        POST ~/pay/prolific/confirm
        GET ~/participants/<number>/erase
        POST ~/participants/<number>/erase
        GET ~/erase-ids
        POST ~/erase-ids
        GET ~/delete
        POST ~/delete
        GET ~/team
        POST ~/team
        POST ~/team/<account>/role
        POST ~/team/<account>/remove
        POST ~/team/invitations/<invitation>/revoke
    """,
    # The Prolific token is the whole lab's, so only they lend it to a study.
    "administrator": """
        POST ~/pay/prolific/draft
        POST ~/pay/prolific/connect
        POST ~/pay/prolific/disconnect
        GET /admin/activity
        GET /admin/accounts
        POST /admin/accounts
        POST /admin/accounts/<account>/role
        POST /admin/accounts/<account>/remove
        POST /admin/invitations/<invitation>/revoke
    """,
}

LEAST = {
    tuple(line.replace("~", "/studies/<name>").split()): least
    for least, lines in _TABLE.items()
    for line in lines.strip().splitlines()
}
