id: AVS-SCALAR-HL-SETC-ANDI-RULES-001
summary: "HL.SETC.ANDI: bystanders, modifiers, routing, aliasing, threefold aliasing, nowhere"
instruction: HL.SETC.ANDI
origin: avs fill, with the model's results
run: BSTART COND, 64; hl.setc.andi a0, 0x6ee03b<<30; BSTOP
expect: {tpc: 0x180}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x40000000}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6bf7dac5711c4848, GLOBAL_PTR: 0xce759222996369f5}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x52fe88434707edd8, ETEMP_ACR0: 0x5e04f000504d8b4e, EBARG_TPC_ACR0: 0}}
- rule: Codes 1 and 2 extend SrcR's low word, and 3 inverts it for AND and OR; an immediate is extended, then shifted
  run: BSTART COND, 64; hl.setc.andi sp, -0x58080d<<31; BSTOP; BSTART COND, 64; hl.setc.andi a0, 1<<1; BSTOP
  cases:
  - name: shifted, no bit of a negative by 31 to no bit of 1 by 1
    given: {sp: 0x2c04067fffffff, a0: -3}
    expect: {}
  - name: shifted, the top bit of a negative by 31 to the top bit of 1 by 1
    given: {sp: 0x8000000000000000, a0: 2}
    expect: {tpc: 0x200}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x3: 0x4bcd02e}
    run: |
      BSTART COND, 64
      addi x3, 1, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      hl.setc.andi t#4, -0x4bcd03<<4
      BSTOP
    expect: {t: [24, 25, 26, 0x4bcd02f], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    given: {x3: 0x5937bbf}
    run: |
      BSTART COND, 64
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi x3, 1, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      hl.setc.andi u#4, 0x2c9bde<<5
      BSTOP
    expect: {tpc: 0x160, t: [24, 25, 26, 27], u: [28, 29, 30, 0x5937bc0]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART COND, 64; hl.setc.andi zero, 0x726aee<<28; BSTOP
    expect: {}
