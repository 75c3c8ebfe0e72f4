id: AVS-SCALAR-HL-SWIP-RULES-001
summary: "HL.SWIP: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SWIP
origin: avs fill, with the model's results
run: hl.swip a0, a1, [a2, 3]
expect: {memory: {0x7b4: cc610d1efa218891}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0xc46855dbfa861e57, a1: 0x8052d35bd3a3f043, a2: 0xfffc, memory_size: 131072, memory: {0x10000: 5148079d2b5e49e8}}
    run: hl.swip a0, a1, [a2, 1]
    expect: {memory: {0x10000: 571e86fa43f0a3d3}}
  - name: down across 64 KiB
    given: {a0: 0x727c061e6c22b174, a1: 0x926c348ef64dee33, a2: 0x30000, memory_size: 262144, memory: {0x2fffc: 35e45d99b1f53cbf}}
    run: hl.swip a0, a1, [a2, -1]
    expect: {memory: {0x2fffc: 74b1226c33ee4df6}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xfeb13fc1e0d61cc, a1: 0x62f8bf1b918821fa, a2: 0x7a8, memory: {0x7b4: c328b4a8974735c0}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6c460c1a36fcdf3f, GLOBAL_PTR: 0x6570a3743fbb67f4}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x94fbd287848ee459, ETEMP_ACR0: 0x8a3c83d3b963e0ad, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x8c0], memory: {0x8dc: 2727b535d9182b32}}
    run: hl.swip t#1, t#1, [t#1, 7]
    expect: {memory: {0x8dc: c0080000c0080000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xad4], memory: {0xae8: e525e3f5b5ead6f3}}
    run: hl.swip t#4, t#4, [t#4, 5]
    expect: {memory: {0xae8: d40a0000d40a0000}}
  - name: all from u#1
    given: {u: [0x474], memory: {0x458: d3bec59e77e340b5}}
    run: hl.swip u#1, u#1, [u#1, -7]
    expect: {memory: {0x458: 7404000074040000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xaa8], memory: {0xad4: cf256b0293dac021}}
    run: hl.swip u#4, u#4, [u#4, 11]
    expect: {memory: {0xad4: a80a0000a80a0000}}
