id: PTO-AVS-SCALAR-SYS-TRAP-RECOVERY-001
summary: "ACRE: returns, missing contexts, reserved types"
instruction: ACRE
origin: avs fill, with the model's results
expect: {fault: IllegalInstruction}
cases:
- rule: ACRE restores TPC, CORE_STATE and both queues, and leaves the GPRs as the handler did
  tags: [after-trap]
  cases:
  - name: to ring 0
    given: {a3: 0x3b1e61c13912fc3e, x3: 0x200, flags: divide-by-zero overflow inexact, handled_traps: 1}
    run: |
      BSTART.SYS FALL
      ssrset x3, EVBASE_ACR0
      BSTOP
      (add a2, a3, ->a2; c.movr a2, ->t)*4
      addi u#4, 0, ->zero
      BSTART.SYS FALL
      c.movi 7, ->t
      c.movi 8, ->u
      c.movi 9, ->a1
      ssrset a0, CORE_STATE
      acre 0
    expect: {tpc: 0x124, a1: 9, a2: 0xec798704e44bf0f8, t: [0xec798704e44bf0f8, 0xb15b2543ab38f4ba, 0x763cc3827225f87c, 0x3b1e61c13912fc3e]}
- rule: The interrupted bundle is open again, as far as it had got
  tags: [after-trap]
  cases:
  - name: its choice still open
    given: {a0: 0xb28, x3: 0x200, handled_traps: 1}
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; BSTART COND, 0x480; addi u#4, 0, ->zero; BSTART.SYS FALL; setret 8, ->ra; acre 0; setc.eq zero, zero; BSTOP
    expect: {tpc: 0xa0c, ra: 0x214, core_state: 16}
- rule: What the bundle had used up stays so, the handler's bundle is gone, and a context serves one return
  tags: [after-trap]
  cases:
  - name: a dimension
    breaks: dimension-set-once
    given: {x3: 0x200, handled_traps: 1}
    run: BSTART.SYS FALL; ssrset x3, EVBASE_ACR0; BSTOP; BSTART.STD FALL; B.DIM zero, 1, ->LB1; B.CATR; B.CATR; BSTART.SYS FALL; acre 0; B.DIM zero, 1, ->LB1
    expect: {fault: BundleControl, address: 0x118, tpc: 0x200}
- rule: With no trap of its ring to return from, ACRE fails its state check
  cases:
  - name: type 0
    breaks: context-saved
    run: BSTART.SYS FALL; acre 0
    expect: {fault: ExecutionStateCheck}
- rule: Ring 0 takes its own faults and ring 1 all others, each at its vector, and the numeric flags stay
  cases:
  - name: from ring 15
    breaks: context-saved
    given: {ring: 15, flags: underflow}
    run: BSTART.SYS FALL; c.movi 1, ->t; c.movi 2, ->u; acre 0
    expect: {fault: ExecutionStateCheck, t: [1], u: [2], ring: 1}
- rule: Types 2 to 15 are reserved even where there is a context, and placement is checked first
  breaks: field-not-reserved
  cases:
  - name: type 2
    run: BSTART.SYS FALL; 0x0120302b
  - name: type 8
    run: BSTART.SYS FALL; 0x0180302b
