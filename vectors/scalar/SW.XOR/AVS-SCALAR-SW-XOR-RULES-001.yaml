id: AVS-SCALAR-SW-XOR-RULES-001
summary: "SW.XOR: high addresses, bystanders, own queue, threefold aliasing"
instruction: SW.XOR
origin: avs fill, with the model's results
run: sw.xor [a0], a1
expect: {memory: {0xa5c: 6584823c}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0xc608729893b1bd9, memory_size: 131072, memory: {0x10000: 196da31a}}
    run: sw.xor.rlf [a0], a1
    expect: {memory: {0x10000: c0769893}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fffc, a1: 0xedf06956a806353f, memory_size: 262144, memory: {0x2fffc: 0bc8257c}}
    run: sw.xor.f [a0], a1
    expect: {memory: {0x2fffc: 34fd23d4}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xa5c, a1: 0x433bf0ed8a297bcd, memory: {0xa5c: a8ffabb6}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x42cf497872bc01d6, GLOBAL_PTR: 0xddfe541f17f6ae88}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x403ec93bba39dc04, ETEMP_ACR0: 0x3eb616578f8f9726, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x4bc], memory: {0x4bc: 230f8458}}
    run: sw.xor.rl [t#1], t#1
    expect: {memory: {0x4bc: 9f0b}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x830], memory: {0x830: 5942eb0d}}
    run: sw.xor.rlf [t#4], t#4
    expect: {memory: {0x830: 694a}}
  - name: all from u#1
    given: {u: [0x9a0], memory: {0x9a0: 6ad15c2d}}
    run: sw.xor [u#1], u#1
    expect: {memory: {0x9a0: cad8}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x57c], memory: {0x57c: cface82f}}
    run: sw.xor.rl [u#4], u#4
    expect: {memory: {0x57c: b3a9}}
