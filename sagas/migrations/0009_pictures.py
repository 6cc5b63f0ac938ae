"""The table holds maps and handouts too."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("sagas", "0008_versions")]
    operations = [
        migrations.RenameModel("Portrait", "Picture"),
        migrations.RemoveConstraint("picture", "one_portrait_a_ref"),
        migrations.AddConstraint(
            "picture", models.UniqueConstraint(fields=("saga", "ref"), name="one_picture_a_ref")
        ),
    ]
