id: AVS-BLOCK-B-IOT-RULES-001
summary: "B.IOT: bystanders"
instruction: B.IOT
origin: avs fill, with the model's results
rule: What the instruction does not name stays as it is
run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
expect: {tiles: {N#1: S16 | 53 -34 -27 | 30 -12 -7}}
cases:
- name: form 1, among other values
  given:
    sp: -1
    a0: -2
    a1: -3
    a2: -4
    a3: -5
    a4: -6
    a5: -7
    a6: -8
    a7: -9
    ra: -10
    s0: -11
    s1: -12
    s2: -13
    s3: -14
    s4: -15
    s5: -16
    s6: -17
    s7: -18
    s8: -19
    x0: -20
    x1: -21
    x2: -22
    x3: -23
    t: [24, 25, 26, 27]
    u: [28, 29, 30, 31]
    ring: 2
    flags: invalid divide-by-zero overflow underflow inexact
    memory: {0x3f0: a55a}
    tiles:
      T#1: PRED shape=16x4 | 1 0 0 | 0 1 1
      U#1: S16 | 53 -22 3 | -50 -12 -7
      M#1: S16 | -5 -34 -27 | 30 -43 56
- name: form 1, among the pointers and a reservation
  given:
    reservation: 0xb80
    system_registers: {THREAD_PTR: 0x9157f3d9f692c1ca, GLOBAL_PTR: 0xa1e361ce98bb9dfd}
    tiles:
      T#1: PRED shape=16x4 | 1 0 0 | 0 1 1
      U#1: S16 | 53 -22 3 | -50 -12 -7
      M#1: S16 | -5 -34 -27 | 30 -43 56
- name: form 1, among the trap registers
  given:
    system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9bfd1e9346fb4ac6, ETEMP_ACR0: 0xd621aa6eb8fed184, EBARG_TPC_ACR0: 0}
    tiles:
      T#1: PRED shape=16x4 | 1 0 0 | 0 1 1
      U#1: S16 | 53 -22 3 | -50 -12 -7
      M#1: S16 | -5 -34 -27 | 30 -43 56
- name: form 2, among other values
  given:
    sp: -1
    a0: -2
    a1: -3
    a2: -4
    a3: -5
    a4: -6
    a5: -7
    a6: -8
    a7: -9
    ra: -10
    s0: -11
    s1: -12
    s2: -13
    s3: -14
    s4: -15
    s5: -16
    s6: -17
    s7: -18
    s8: -19
    x0: -20
    x1: -21
    x2: -22
    x3: -23
    t: [24, 25, 26, 27]
    u: [28, 29, 30, 31]
    ring: 2
    flags: invalid divide-by-zero overflow underflow inexact
    memory: {0x3f0: a55a}
    tiles:
      T#1: S16 | -55 -10 40 | -53 44 45
      U#1: S16 | -38 -23 13 | 9 8 -5
  run: &run1 BSTART.VEC TSUB, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>; BSTOP
  expect: {tiles: {N#1: S16 | -17 13 27 | -62 36 50}}
- name: form 2, among the pointers and a reservation
  given:
    reservation: 0xb80
    system_registers: {THREAD_PTR: 0x30553d67a5b593f6, GLOBAL_PTR: 0xcdaf09242abe4012}
    tiles:
      T#1: S16 | -55 -10 40 | -53 44 45
      U#1: S16 | -38 -23 13 | 9 8 -5
  run: *run1
  expect: {tiles: {N#1: S16 | -17 13 27 | -62 36 50}}
- name: form 2, among the trap registers
  given:
    system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xae13ebe789f649a1, ETEMP_ACR0: 0x655e5c519736744d, EBARG_TPC_ACR0: 0}
    tiles:
      T#1: S16 | -55 -10 40 | -53 44 45
      U#1: S16 | -38 -23 13 | 9 8 -5
  run: *run1
  expect: {tiles: {N#1: S16 | -17 13 27 | -62 36 50}}
- name: form 3, among other values
  given:
    sp: -1
    a0: 0x416
    a1: 8
    a2: -4
    a3: -5
    a4: -6
    a5: -7
    a6: -8
    a7: -9
    ra: -10
    s0: -11
    s1: -12
    s2: -13
    s3: -14
    s4: -15
    s5: -16
    s6: -17
    s7: -18
    s8: -19
    x0: -20
    x1: -21
    x2: -22
    x3: -23
    t: [24, 25, 26, 27]
    u: [28, 29, 30, 31]
    ring: 2
    flags: invalid divide-by-zero overflow underflow inexact
    memory: {0x3f0: a55a, 0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
    tiles:
      T#1: S16 | 54 -36 30 | 56 -40 -21
  run: &run2 BSTART.TSTORE S16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT T#1, mask=1111, <last>; BSTOP
  expect: {memory: {0x416: 3600dcff1e00a5a5 3800d8ffebff}}
- name: form 3, among the pointers and a reservation
  given:
    a0: 0x416
    a1: 8
    reservation: 0xb80
    memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
    system_registers: {THREAD_PTR: 0x6834e3a3ce46d5b, GLOBAL_PTR: 0x3df500e76d4526e9}
    tiles:
      T#1: S16 | 54 -36 30 | 56 -40 -21
  run: *run2
  expect: {memory: {0x416: 3600dcff1e00a5a5 3800d8ffebff}}
- name: form 3, among the trap registers
  given:
    a0: 0x416
    a1: 8
    memory: {0x414: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5}
    system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x8a2bbfcf1b1c773d, ETEMP_ACR0: 0xdf350da8c7757ba, EBARG_TPC_ACR0: 0}
    tiles:
      T#1: S16 | 54 -36 30 | 56 -40 -21
  run: *run2
  expect: {memory: {0x416: 3600dcff1e00a5a5 3800d8ffebff}}
- name: form 4, among other values
  given:
    sp: -1
    a0: -2
    a1: -3
    a2: -4
    a3: -5
    a4: -6
    a5: -7
    a6: -8
    a7: -9
    ra: -10
    s0: -11
    s1: -12
    s2: -13
    s3: -14
    s4: -15
    s5: -16
    s6: -17
    s7: -18
    s8: -19
    x0: -20
    x1: -21
    x2: -22
    x3: -23
    t: [24, 25, 26, 27]
    u: [28, 29, 30, 31]
    ring: 2
    flags: invalid divide-by-zero overflow underflow inexact
    memory: {0x3f0: a55a}
    tiles:
      T#1: S16 | -53 18 7 | -59 47 -32
  run: &run3 BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 52 -19 -8 | 58 -48 31}}
- name: form 4, among the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x612ddbb25bf3bdc3, GLOBAL_PTR: 0xf19a2fe236f284e1}, tiles: {T#1: S16 | -53 18 7 | -59 47 -32}}
  run: *run3
  expect: {tiles: {M#1: S16 | 52 -19 -8 | 58 -48 31}}
- name: form 4, among the trap registers
  given:
    system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x8c98211a8ecc94a7, ETEMP_ACR0: 0x3a984312069a60aa, EBARG_TPC_ACR0: 0}
    tiles:
      T#1: S16 | -53 18 7 | -59 47 -32
  run: *run3
  expect: {tiles: {M#1: S16 | 52 -19 -8 | 58 -48 31}}
- name: form 5, among other values
  given: {sp: -1, a0: 0xb9311ba9221f000c, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  run: &run4 BSTART.VEC TEXPANDS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->M<128B>; BSTOP
  expect: {tiles: {M#1: S16 | 12 12 12 | 12 12 12}}
- name: form 5, among the pointers and a reservation
  given: {a0: 0xb9311ba9221f000c, reservation: 0xb80, system_registers: {THREAD_PTR: 0x1f58827ef5c9d481, GLOBAL_PTR: 0xece46810f185d48c}}
  run: *run4
  expect: {tiles: {M#1: S16 | 12 12 12 | 12 12 12}}
- name: form 5, among the trap registers
  given: {a0: 0xb9311ba9221f000c, system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x33bc49e51147d539, ETEMP_ACR0: 0x5fc8e1be6cc4d78, EBARG_TPC_ACR0: 0}}
  run: *run4
  expect: {tiles: {M#1: S16 | 12 12 12 | 12 12 12}}
