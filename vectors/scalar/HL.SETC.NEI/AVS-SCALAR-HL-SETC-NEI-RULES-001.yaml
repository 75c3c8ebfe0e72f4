id: AVS-SCALAR-HL-SETC-NEI-RULES-001
summary: "HL.SETC.NEI: bystanders, modifiers, misplaced, routing, aliasing, threefold aliasing, nowhere"
instruction: HL.SETC.NEI
origin: avs fill, with the model's results
run: BSTART COND, 64; hl.setc.nei a0, 0x2762ec<<9; BSTOP
expect: {fault: BundleControl}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x4ec5d800}
  expect: {}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2a6f421a9133a06b, GLOBAL_PTR: 0x3809568c229406f7}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x5281caa8b6b26333, ETEMP_ACR0: 0x181d7d009b6f53d4, EBARG_TPC_ACR0: 0}}
- rule: Codes 1 and 2 extend SrcR's low word, and 3 inverts it for AND and OR; an immediate is extended, then shifted
  run: BSTART COND, 64; hl.setc.nei sp, -0x716ee1<<31; BSTOP; BSTART COND, 64; hl.setc.nei a0, 1<<1; BSTOP
  cases:
  - name: shifted, equal to a negative by 31 to equal to 1 by 1
    given: {sp: 0xffc7488f80000000, a0: 2}
    expect: {}
  - name: shifted, just below a negative by 31 to just below 1 by 1
    given: {sp: 0xffc7488f7fffffff, a0: 1}
    expect: {tpc: 0x200}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  breaks: instruction-in-bundle
  cases:
  - name: no bundle
    given: {a0: 1}
    run: hl.setc.nei a0, 1
  - name: after its bundle's end
    given: {a0: 1}
    run: BSTART COND, 64; BSTOP; hl.setc.nei a0, 1
  - name: a bundle that falls through
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.STD FALL; hl.setc.nei a0, 1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART DIRECT, 64; hl.setc.nei a0, 1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.SYS FALL; hl.setc.nei a0, 1
  - name: no bundle and no source
    run: hl.setc.nei u#1, 0
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {tpc: 0xe0}
  cases:
  - name: full queues, T to U
    given: {x3: 0xad4a7bffffff}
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
      hl.setc.nei t#4, 0x56a53e<<25
      BSTOP
    expect: {t: [24, 25, 26, 0xad4a7c000000], u: [28, 29, 30, 31]}
  - name: full queues, U to T
    given: {x3: 0x973a7fff}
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
      hl.setc.nei u#4, 0x12e750<<11
      BSTOP
    expect: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x973a8000]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART COND, 64; hl.setc.nei zero, 0x7da7ff<<14; BSTOP
    expect: {tpc: 0x180}
