id: AVS-SCALAR-HL-LDIP-RULES-001
summary: "HL.LDIP: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LDIP
origin: avs fill, with the model's results
run: hl.ldip [a0, -10], ->a1, a2
expect: {a1: 0x42586c67223083f5, a2: 0xbe4baf7fd90f0e27}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfff8, memory_size: 131072, memory: {0x10000: e57d875e012936ce ad0f9e75e38db421}}
    run: hl.ldip [a0, 1], ->a1, a2
    expect: {a1: 0xce3629015e877de5, a2: 0x21b48de3759e0fad}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fff8: 738adf102ae79096 67e0739567880078}}
    run: hl.ldip [a0, -1], ->a1, a2
    expect: {a1: 0x9690e72a10df8a73, a2: 0x780088679573e067}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x868, a1: -91, a2: -91, memory: {0x818: f5833022676c5842 270e0fd97faf4bbe}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x228707ee4b5ea63f, GLOBAL_PTR: 0xedab13637c49ff0a}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x40e49df5eae727c1, ETEMP_ACR0: 0x4900d0aadca5438b, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x550], memory: {0x4e0: dfdd5dc4ae994764 f138b6d47ce2d80d}}
    run: hl.ldip [t#1, -14], ->t, t
    expect: {t: [0xdd8e27cd4b638f1, 0x644799aec45ddddf, 0x550]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x928], memory: {0x910: c7799c2950c09af5 9d452a92455f4309}}
    run: hl.ldip [t#4, -3], ->t, t
    expect: {t: [0x9435f45922a459d, 0xf59ac050299c79c7, 24, 25]}
  - name: all from u#1
    given: {u: [0x620], memory: {0x638: 55023bd440941ac9 fd05b51905b591de}}
    run: hl.ldip [u#1, 3], ->u, u
    expect: {u: [0xde91b50519b505fd, 0xc91a9440d43b0255, 0x620]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x8c0], memory: {0x8c8: d3d31b86a737f638 6b86ae4b0155659f}}
    run: hl.ldip [u#4, 1], ->u, u
    expect: {u: [0x9f6555014bae866b, 0x38f637a7861bd3d3, 28, 29]}
