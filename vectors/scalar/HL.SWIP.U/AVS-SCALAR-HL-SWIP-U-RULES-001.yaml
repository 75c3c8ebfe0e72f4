id: AVS-SCALAR-HL-SWIP-U-RULES-001
summary: "HL.SWIP.U: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SWIP.U
origin: avs fill, with the model's results
run: hl.swip.u a0, a1, [a2, 6]
expect: {memory: {0xa68: 195a5324a34493bd}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0x791b0d46ab9a07c1, a1: 0xe5eb2f16792bc4c6, a2: 0xfffc, memory_size: 131072, memory: {0x10000: 8b81ef4565b6272d}}
    run: hl.swip.u a0, a1, [a2, 4]
    expect: {memory: {0x10000: c1079aabc6c42b79}}
  - name: down across 64 KiB
    given: {a0: 0xe25cb5308092f9dd, a1: 0x2962bde842c18fc0, a2: 0x30000, memory_size: 262144, memory: {0x2fffc: 636b54a9235239d3}}
    run: hl.swip.u a0, a1, [a2, -4]
    expect: {memory: {0x2fffc: ddf99280c08fc142}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xd08d548624535a19, a1: 0xf20e43e9bd9344a3, a2: 0xa62, memory: {0xa68: 5f0709c1ab8b353b}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf8cda4a79b597578, GLOBAL_PTR: 0x2ad8455373cf874e}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x46cf73976760bc35, ETEMP_ACR0: 0x60e8c4b0af45c70d, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x6a8], memory: {0x6ac: e9d6e1197f4231eb}}
    run: hl.swip.u t#1, t#1, [t#1, 4]
    expect: {memory: {0x6ac: a8060000a8060000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x88e], memory: {0x894: c16125208bded4a4}}
    run: hl.swip.u t#4, t#4, [t#4, 6]
    expect: {memory: {0x894: 8e0800008e080000}}
  - name: all from u#1
    given: {u: [0x89c], memory: {0x8a0: 0388fce24f4f1ef9}}
    run: hl.swip.u u#1, u#1, [u#1, 4]
    expect: {memory: {0x8a0: 9c0800009c080000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xa50], memory: {0xa58: d34b33dda192c8e7}}
    run: hl.swip.u u#4, u#4, [u#4, 8]
    expect: {memory: {0xa58: 500a0000500a0000}}
