{% set counts = tally(assessment.tests) %}
{% set totals %}tests="{{ assessment.tests|length }}" failures="{{ counts['failed'] }}" errors="{{ counts['error'] }}" time="{{ '%.3f'|format(run.seconds) }}"{% endset %}
<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="PTO AVS" {{ totals }}>
  <testsuite name="PTO AVS" {{ totals }} skipped="{{ counts['unsupported'] + counts['waived'] }}" timestamp="{{ run.started.strftime('%Y-%m-%dT%H:%M:%S') }}">
    <properties>
      <property name="Verdict" value="{{ assessment.title }}"/>
      {% for label, fact in facts(assessment).items() %}
      <property name="{{ label }}" value="{{ fact }}"/>
      {% endfor %}
    </properties>
    {% for vector in assessment.tests %}
    {% set status = vector.status %}
    <testcase classname="{{ vector.surface }}.{{ vector.instruction or 'other' }}" name="{{ vector.id }}" time="{{ '%.3f'|format(vector.seconds) }}">
      {% if status.bad %}
      {% set element = 'failure' if status == 'failed' else 'error' %}
      <{{ element }} type="{{ vector.worst.cause }}" message="{{ headline(vector) }}">{{ describe_test(vector, run) }}</{{ element }}>
      {% elif status != 'passed' %}
      <skipped message="{{ headline(vector) }}"/>
      {% endif %}
    </testcase>
    {% endfor %}
    {% if assessment.caveats %}
    <system-err>{{ assessment.caveats|join('\n') }}</system-err>
    {% endif %}
  </testsuite>
</testsuites>
