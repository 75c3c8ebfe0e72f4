id: AVS-SCALAR-SD-XOR-RULES-001
summary: "SD.XOR: high addresses, bystanders, own queue, threefold aliasing"
instruction: SD.XOR
origin: avs fill, with the model's results
run: sd.xor.f [a0], a1
expect: {memory: {0x7d0: 1dbb3354c505e031}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x17a7d0e2a112c44c, memory_size: 131072, memory: {0x10000: 09e06af024f9db8a}}
    run: sd.xor.rl [a0], a1
    expect: {memory: {0x10000: 45247851c6297c9d}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fff8, a1: 0xe4f1534edeaf458e, memory_size: 262144, memory: {0x2fff8: b2fa5e820990ce3a}}
    run: sd.xor [a0], a1
    expect: {memory: {0x2fff8: 3cbff15c47c33fde}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x7d0, a1: 0xa6abe9ef9db3202d, memory: {0x7d0: 309b80c92aec4b97}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xcc580942abef22d7, GLOBAL_PTR: 0x59144e407243fe18}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xbd28f59659a07313, ETEMP_ACR0: 0x56a1a0daab37db8a, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x830], memory: {0x830: 7d82383088877b5e}}
    run: sd.xor.rlf [t#1], t#1
    expect: {memory: {0x830: 4d8a}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x6b0], memory: {0x6b0: 14646298179b761f}}
    run: sd.xor.rlf [t#4], t#4
    expect: {memory: {0x6b0: a462}}
  - name: all from u#1
    given: {u: [0xa50], memory: {0xa50: c24725b385c576a8}}
    run: sd.xor [u#1], u#1
    expect: {memory: {0xa50: 924d}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x988], memory: {0x988: a6e05ae3d7e832}}
    run: sd.xor [u#4], u#4
    expect: {memory: {0x988: 2ee9}}
