id: PTO-AVS-SYS-ACRE-COMMIT-001
summary: "ACRE: own commit"
instruction: ACRE
origin: avs fill, with the model's results
given: {x3: 0x200, handled_traps: 1}
cases:
- rule: ACRE commits the handler's bundle first; if that faults, the context is kept and not restored
  tags: [after-trap]
  cases:
  - name: B.CATR dr
    breaks: reduction-applies
    given: {flags: divide-by-zero overflow inexact}
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; addi u#4, 0, ->zero; BSTART.SYS FALL; B.CATR dr; c.movi 7, ->t; acre 0
    expect: {fault: BundleControl, address: 0x20a, tpc: 0x200, t: [7]}
  - name: B.CATR trap
    breaks: no-post-commit-trap
    given: {flags: divide-by-zero overflow inexact}
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; addi u#4, 0, ->zero; BSTART.SYS FALL; B.CATR trap; c.movi 7, ->t; acre 0
    expect: {fault: BundlePostCommit, address: 0x204, tpc: 0x200, t: [7]}
  - name: a second try
    given: {handled_traps: 2}
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; c.movi 1, ->t; addi u#4, 0, ->zero; BSTART.SYS FALL; B.CATR trap; c.movi 7, ->t; acre 0; BSTART.SYS FALL; acre 0
    expect:
    - {tpc: 0x204, t: [7]}
    - {tpc: 0x204, t: [0]}
- rule: With none to keep, the fault saves its own
  tags: [after-trap]
  cases:
  - name: a return from a failed return
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; BSTART.SYS FALL; c.movi 1, ->t; acre 0; c.movi 7, ->t; BSTART.SYS FALL; acre 0
    expect: {tpc: 0x112, t: [1], core_state: 16}
