id: AVS-SCALAR-LD-XOR-RULES-001
summary: "LD.XOR: high addresses, bystanders, own queue, threefold aliasing"
instruction: LD.XOR
origin: avs fill, with the model's results
run: ld.xor.f [a0], a1, ->a2
expect: {a2: 0xbfcfcccb8818957a, memory: {0xa20: 5c6768e774fd2fba}}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91}
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0xc8eb658d04964466, memory_size: 131072, memory: {0x10000: f74ef83af56bfc6a}}
    run: ld.xor.aq [a0], a1, ->a2
    expect: {a2: 0x6afc6bf53af84ef7, memory: {0x10000: 910a6e3e780e17a2}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fff8, a1: 0x7e559d1451ccb152, memory_size: 262144, memory: {0x2fff8: 98ddc08bc6e2d5c2}}
    run: ld.xor.aqrl [a0], a1, ->a2
    expect: {a2: 0xc2d5e2c68bc0dd98, memory: {0x2fff8: ca6c0cdad27f80bc}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xa20, a1: 0x5e031bf6f70f226, a2: -91, memory: {0xa20: 7a951888cbcccfbf}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x92146870d8a1a8c9, GLOBAL_PTR: 0xb5345b7c80387fdd}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x6f32d0c2a7a9dc80, ETEMP_ACR0: 0x1ebc1d6921eacdee, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x828], memory: {0x828: d4bffd9cdc57f01b}}
    run: ld.xor.aq [t#1], t#1, ->t
    expect: {t: [0x1bf057dc9cfdbfd4, 0x828], memory: {0x828: fcb7}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x558], memory: {0x558: b5bde9fe333a94ab}}
    run: ld.xor.rlf [t#4], t#4, ->t
    expect: {t: [0xab943a33fee9bdb5, 24, 25, 26], memory: {0x558: edb8}}
  - name: all from u#1
    given: {u: [0x8f8], memory: {0x8f8: 63deea3b450e57ec}}
    run: ld.xor.f [u#1], u#1, ->u
    expect: {u: [0xec570e453beade63, 0x8f8], memory: {0x8f8: 9bd6}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x6e8], memory: {0x6e8: a9e9f2bb319c8471}}
    run: ld.xor.rlf [u#4], u#4, ->u
    expect: {u: [0x71849c31bbf2e9a9, 28, 29, 30], memory: {0x6e8: 41ef}}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x8b0, memory: {0x8b0: 8ea2a122f09c37de}}
    run: ld.xor.rlf [x3], x3, ->x3
    expect: {x3: 0xde379cf022a1a28e, memory: {0x8b0: 3eaa}}
