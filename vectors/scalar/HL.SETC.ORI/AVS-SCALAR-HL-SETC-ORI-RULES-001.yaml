id: AVS-SCALAR-HL-SETC-ORI-RULES-001
summary: "HL.SETC.ORI: bystanders, modifiers, routing, aliasing, threefold aliasing, nowhere"
instruction: HL.SETC.ORI
origin: avs fill, with the model's results
run: BSTART COND, 64; hl.setc.ori a0, 0x1c776f<<18; BSTOP
expect: {tpc: 0x180}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xc0e9}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x97bf58a6dd3462ec, GLOBAL_PTR: 0xcdee50578d5b6d86}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x18579f80aae7a7bf, ETEMP_ACR0: 0xba66875a5a58e8ad, EBARG_TPC_ACR0: 0}}
- rule: Codes 1 and 2 extend SrcR's low word, and 3 inverts it for AND and OR; an immediate is extended, then shifted
  cases:
  - name: shifted, 0 or a negative by 31 to 0 or 1 by 1
    run: BSTART COND, 64; hl.setc.ori sp, -0x6d06c2<<31; BSTOP; BSTART COND, 64; hl.setc.ori sp, 1<<1; BSTOP
    expect: {tpc: 0x200}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    run: |
      BSTART COND, 64
      addi zero, 0, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 31, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      hl.setc.ori t#4, -0x7f5b04<<2
      BSTOP
    expect: {tpc: 0x160, t: [24, 25, 26, 0], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    run: |
      BSTART COND, 64
      addi zero, 27, ->t
      addi zero, 26, ->t
      addi zero, 25, ->t
      addi zero, 24, ->t
      addi zero, 0xedc, ->u
      addi zero, 30, ->u
      addi zero, 29, ->u
      addi zero, 28, ->u
      hl.setc.ori u#4, -0x3c43ef<<30
      BSTOP
    expect: {tpc: 0x160, t: [24, 25, 26, 27], u: [28, 29, 30, 0xedc]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART COND, 64; hl.setc.ori zero, -0xac0b1<<14; BSTOP
