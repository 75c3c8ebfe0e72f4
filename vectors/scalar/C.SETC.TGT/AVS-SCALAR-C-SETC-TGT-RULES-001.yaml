id: AVS-SCALAR-C-SETC-TGT-RULES-001
summary: "C.SETC.TGT: bystanders, aliasing, threefold aliasing, nowhere"
instruction: C.SETC.TGT
origin: avs fill, with the model's results
run: BSTART DIRECT, 64; c.setc.tgt a0; BSTOP
expect: {tpc: 0xa92e26c57fe427e0}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xa92e26c57fe427e0}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1454af6e2466fccd, GLOBAL_PTR: 0xfa31bb7d2524e42d}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x6beb1a6d0d10ae0f, ETEMP_ACR0: 0x164db8f95c2ecedf, EBARG_TPC_ACR0: 0}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART DIRECT, 64; c.setc.tgt zero; BSTOP
    expect: {tpc: 0x0}
