id: AVS-BLOCK-B-DIM-RULES-001
summary: "B.DIM: bystanders, routing, aliasing, threefold aliasing, nowhere"
instruction: B.DIM
origin: avs fill, with the model's results
run: BSTART.VEC TEXPANDS, U8; B.DIM a0, 0x6625, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 2, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
expect: {tiles: {T#1: U8 | 0 | 0}}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x99dd}
  cases:
  - name: form 1, among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    expect: {tiles: {T#1: U8 | 0 0}}
  - name: form 1, among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3521bad355147bc7, GLOBAL_PTR: 0xe89330f1d8aecd37}}
    expect: {tiles: {T#1: U8 | 0 0}}
  - name: form 1, among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x6c01696cedf9a1d0, ETEMP_ACR0: 0x1addeac0511607bd, EBARG_TPC_ACR0: 0}}
    expect: {tiles: {T#1: U8 | 0 0}}
  - name: form 2, among other values
    given: {sp: -1, a0: 0xde91, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: &run1 BSTART.VEC TEXPANDS, U8; B.DIM a0, 0x12171, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: form 2, among the pointers and a reservation
    given: {a0: 0xde91, reservation: 0xb80, system_registers: {THREAD_PTR: 0x2f5ba0fc5ff9db4d, GLOBAL_PTR: 0xe8a035b45495f698}}
    run: *run1
  - name: form 2, among the trap registers
    given: {a0: 0xde91, system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x194992c319ff2f9b, ETEMP_ACR0: 0x37d7656aa5441cd2, EBARG_TPC_ACR0: 0}}
    run: *run1
  - name: form 3, among other values
    given: {sp: -1, a0: 0x6d20, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: &run2 BSTART.VEC TEXPANDS, U8; B.DIM a0, 0x92e2, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 shape=64x2 | 0}}
  - name: form 3, among the pointers and a reservation
    given: {a0: 0x6d20, reservation: 0xb80, system_registers: {THREAD_PTR: 0x17783282b8c369eb, GLOBAL_PTR: 0xccb8e075edbdf501}}
    run: *run2
    expect: {tiles: {T#1: U8 shape=64x2 | 0}}
  - name: form 3, among the trap registers
    given: {a0: 0x6d20, system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x875deba798b7f23e, ETEMP_ACR0: 0x9c604df490f79ef, EBARG_TPC_ACR0: 0}}
    run: *run2
    expect: {tiles: {T#1: U8 shape=64x2 | 0}}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  expect: {tiles: {T#1: U8 valid=1x8 repeat | 0}}
  cases:
  - name: form 1, full queues, T to U
    given: {a0: 0x5ccc}
    run: BSTART.VEC TEXPANDS, U8; B.DIM a0, 0x1a33c, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: form 1, full queues, U to T
    given: {a0: 0xd56c}
    run: BSTART.VEC TEXPANDS, U8; B.DIM a0, 0x2a9c, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: form 2, full queues, T to U
    given: {a0: 0xfb02}
    run: BSTART.VEC TEXPANDS, U8; B.DIM a0, 0x502, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 | 0 | 0 | 0 | 0}}
  - name: form 2, full queues, U to T
    given: {a0: 0xbdab}
    run: BSTART.VEC TEXPANDS, U8; B.DIM a0, 0x14259, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 | 0 | 0 | 0 | 0}}
  - name: form 3, full queues, T to U
    given: {a0: 0x213c}
    run: BSTART.VEC TEXPANDS, U8; B.DIM a0, 0x1decc, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 shape=16x8 | 0}}
  - name: form 3, full queues, U to T
    given: {a0: 0xebfb}
    run: BSTART.VEC TEXPANDS, U8; B.DIM a0, 0x140d, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 shape=16x8 | 0}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: form 1, RegSrc is zero
    run: BSTART.VEC TEXPANDS, U8; B.DIM zero, 8, ->LB0; C.B.DIMI 1, ->LB1; C.B.DIMI 8, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 valid=1x8 repeat | 0}}
  - name: form 2, RegSrc is zero
    run: BSTART.VEC TEXPANDS, U8; B.DIM zero, 2, ->LB1; C.B.DIMI 1, ->LB0; C.B.DIMI 1, ->LB2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
  - name: form 3, RegSrc is zero
    run: BSTART.VEC TEXPANDS, U8; B.DIM zero, 8, ->LB2; C.B.DIMI 1, 1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U8 shape=16x8 | 0}}
