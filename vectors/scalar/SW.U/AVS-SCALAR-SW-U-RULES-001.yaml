id: AVS-SCALAR-SW-U-RULES-001
summary: "SW.U: high addresses, bystanders, own queue, threefold aliasing"
instruction: SW.U
origin: avs fill, with the model's results
run: sw.u a0, [a1, a2]
expect: {memory: {0x444: e2be7e1b}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0xbcfa5f54396cd6c, a1: 0xfffc, a2: 4, memory_size: 131072, memory: {0x10000: 6d7844d9}}
    expect: {memory: {0x10000: 6ccd9643}}
  - name: down across 64 KiB
    given: {a0: 0x5bd280b9e7a24d94, a1: 0x30000, a2: -4, memory_size: 262144, memory: {0x2fffc: db5cd780}}
    expect: {memory: {0x2fffc: 944da2e7}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x2687157b1b7ebee2, a1: 0x450, a2: -12, memory: {0x444: 9d0b4991}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa8f98076b863238d, GLOBAL_PTR: 0x928c808bdab77940}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xa4de84fb94c06131, ETEMP_ACR0: 0x751c49b8fc4ef60d, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  expect: {memory: {0x690: 48030000}}
  cases:
  - name: all from t#1
    given: {t: [0x2e8], memory: {0x5d0: 0550b8d3}}
    run: sw.u t#1, [t#1, t#1]
    expect: {memory: {0x5d0: e8020000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x548], memory: {0xa90: f7c73ad6}}
    run: sw.u t#4, [t#4, t#4]
    expect: {memory: {0xa90: 48050000}}
  - name: all from u#1
    given: {u: [0x348], memory: {0x690: 15296fb9}}
    run: sw.u u#1, [u#1, u#1]
  - name: all from u#4
    given: {u: [28, 29, 30, 0x348], memory: {0x690: bd191d92}}
    run: sw.u u#4, [u#4, u#4]
