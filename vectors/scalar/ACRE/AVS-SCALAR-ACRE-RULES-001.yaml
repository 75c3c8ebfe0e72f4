id: AVS-SCALAR-ACRE-RULES-001
summary: "ACRE: bystanders, nested returns"
instruction: ACRE
origin: avs fill, with the model's results
given: {a0: 0x900000001, x2: 0x1600000002, x3: 0x200}
cases:
- rule: What the instruction does not name stays as it is
  cases:
  - name: among other values
    breaks: context-saved
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART.SYS FALL; acre 1
    expect: {fault: ExecutionStateCheck, ring: 1}
- rule: A trap in a handler has a context of its own, and each return restores its ring's
  tags: [after-trap]
  given: {handled_traps: 2}
  cases:
  - name: 0 pushes before the first, and 2 before the second
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      acrc 1
      BSTART.SYS FALL
      c.movi -11, ->t
      c.movi 5, ->u
      ssrset a0, CORE_STATE
      acrc 0
      BSTART.SYS FALL
      c.movi -16, ->t
      c.movi -1, ->u
      ssrset zero, CORE_STATE
      acre 0
      BSTOP
      BSTART.SYS FALL
      acre 0
    expect: {tpc: 0x11e, core_state: 0x1600000012}
  - name: 1 pushes before the first, and 3 before the second
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      c.movi 3, ->t
      acrc 1
      BSTART.SYS FALL
      c.movi 9, ->t
      c.movi 2, ->u
      c.movi -10, ->u
      ssrset a0, CORE_STATE
      acrc 0
      BSTART.SYS FALL
      c.movi -10, ->t
      c.movi -1, ->u
      ssrset zero, CORE_STATE
      acre 0
      BSTOP
      BSTART.SYS FALL
      acre 0
    expect: {tpc: 0x120, t: [3], core_state: 0x1600000012}
  - name: 3 pushes before the first, and 3 before the second
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      c.movi 7, ->u
      c.movi -13, ->u
      c.movi -12, ->u
      acrc 1
      BSTART.SYS FALL
      c.movi -14, ->t
      c.movi -7, ->t
      c.movi -12, ->u
      ssrset a0, CORE_STATE
      acrc 0
      BSTART.SYS FALL
      c.movi -11, ->t
      c.movi -15, ->u
      ssrset zero, CORE_STATE
      acre 0
      BSTOP
      BSTART.SYS FALL
      acre 0
    expect: {tpc: 0x124, u: [-12, -13, 7], core_state: 0x1600000012}
  - name: 8 pushes before the first, and 2 before the second
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      hl.ssrset x3, EVBASE_ACR1
      ssrset x2, CORE_STATE
      BSTOP
      BSTART.SYS FALL
      c.movi 7, ->t
      c.movi -13, ->t
      c.movi -7, ->t
      c.movi -15, ->t
      c.movi -2, ->u
      c.movi -9, ->u
      c.movi -4, ->u
      c.movi 3, ->u
      acrc 1
      BSTART.SYS FALL
      c.movi 3, ->t
      c.movi 7, ->u
      ssrset a0, CORE_STATE
      acrc 0
      BSTART.SYS FALL
      c.movi 0, ->t
      c.movi 3, ->u
      ssrset zero, CORE_STATE
      acre 0
      BSTOP
      BSTART.SYS FALL
      acre 0
    expect: {tpc: 0x12e, t: [-15, -7, -13, 7], u: [3, -4, -9, -2], core_state: 0x1600000012}
