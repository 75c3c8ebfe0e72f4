id: AVS-SCALAR-SDI-RULES-001
summary: "SDI: high addresses, bystanders, own queue, threefold aliasing"
instruction: SDI
origin: avs fill, with the model's results
run: sdi a0, [a1, -13]
expect: {memory: {0x5b0: 8a134b871cbc4fb5}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0xed5607821a84afa6, a1: 0xfff8, memory_size: 131072, memory: {0x10000: 470f17a1d9d56209}}
    run: sdi a0, [a1, 1]
    expect: {memory: {0x10000: a6af841a820756ed}}
  - name: down across 64 KiB
    given: {a0: 0x6d48c30d39212ddc, a1: 0x30000, memory_size: 262144, memory: {0x2fff8: cbe0610b0531c2c2}}
    run: sdi a0, [a1, -1]
    expect: {memory: {0x2fff8: dc2d21390dc3486d}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xb54fbc1c874b138a, a1: 0x618, memory: {0x5b0: 4db9858823390b36}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe1513d75a36bdc1c, GLOBAL_PTR: 0x4e56b20ffbc4e693}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x71ab93b0c87421e2, ETEMP_ACR0: 0xca9e02a41860f297, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x8d0], memory: {0x8a8: c980086711ce7a87}}
    run: sdi t#1, [t#1, -5]
    expect: {memory: {0x8a8: d008000000000000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x770], memory: {0x710: 0b332a3459daa546}}
    run: sdi t#4, [t#4, -12]
    expect: {memory: {0x710: 7007000000000000}}
  - name: all from u#1
    given: {u: [0x678], memory: {0x660: 150137169cf32bee}}
    run: sdi u#1, [u#1, -3]
    expect: {memory: {0x660: 7806000000000000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x940], memory: {0x8c8: 1ff66a16827d11a2}}
    run: sdi u#4, [u#4, -15]
    expect: {memory: {0x8c8: 4009000000000000}}
