id: PTO-AVS-SYS-ACRE-COMMIT-001
summary: ACRE commits its own bundle before it returns
instruction: ACRE
origin: avs fill, with the model's results
given: {x3: 0x200}
cases:
- rule: ACRE commits the handler's bundle first, and restores nothing if that faults
  tags: [after-trap]
  given: {flags: divide-by-zero overflow inexact, handled_traps: 1}
  cases:
  - name: B.CATR dr
    breaks: reduction-applies
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      B.CATR dr
      c.movi 7, ->t
      acre 0
    expect: {fault: BundleControl, address: 0x20a, tpc: 0x200, t: [7]}
  - name: B.CATR trap
    breaks: no-post-commit-trap
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      B.CATR trap
      c.movi 7, ->t
      acre 0
    expect: {fault: BundlePostCommit, address: 0x204, tpc: 0x200, t: [7]}
- rule: "The hidden context outlasts such a fault: the queue is as deep as at the first trap"
  tags: [after-trap]
  cases:
  - name: a second try
    given: {t: [1], handled_traps: 2}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      B.CATR trap
      c.movi 7, ->t
      acre 0
      BSTART.SYS FALL
      acre 0
    expect:
    - {tpc: 0x204, t: [7]}
    - {tpc: 0x204, t: []}
    - {tpc: 0x204, t: [0]}
- rule: With none to keep, the fault saves its own
  tags: [after-trap]
  cases:
  - name: a return from a failed return
    given: {t: [1], handled_traps: 1}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      BSTART.SYS FALL
      acre 0
      c.movi 7, ->t
      BSTART.SYS FALL
      acre 0
    expect:
    - {tpc: 0x110, core_state: 16}
    - {tpc: 0x110, t: [], core_state: 16}
    - {tpc: 0x110, t: [0], core_state: 16}
