id: AVS-SCALAR-SD-AND-RULES-001
summary: "SD.AND: high addresses, bystanders, own queue, threefold aliasing"
instruction: SD.AND
origin: avs fill, with the model's results
run: sd.and.f [a0], a1
expect: {memory: {0x578: 8d1c2484b0101406}}
cases:
- rule: An address carries and borrows past its low 16 bits
  run: sd.and [a0], a1
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0xf42bc2d7d993b7e, memory_size: 131072, memory: {0x10000: e45e07692762b0bf}}
    expect: {memory: {0x10000: 641a01692520000f}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fff8, a1: 0xaef06d8c36aace48, memory_size: 262144, memory: {0x2fff8: 212a87cec861b458}}
    expect: {memory: {0x2fff8: 000a82068861b008}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x578, a1: 0x87945af5fe261d8d, memory: {0x578: cf7eed85bab51d56}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x699d5a40d7a6975c, GLOBAL_PTR: 0xb8a461bd6233c2b5}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xc403ba3c803a8e0c, ETEMP_ACR0: 0x8fa67d10371867a4, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x9e0], memory: {0x9e0: 95ab822263120fe1}}
    run: sd.and.rlf [t#1], t#1
    expect: {memory: {0x9e0: 8009000000000000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xa00], memory: {0xa00: edda748fb740fa5d}}
    run: sd.and.f [t#4], t#4
    expect: {memory: {0xa00: 000a000000000000}}
  - name: all from u#1
    given: {u: [0xaf0], memory: {0xaf0: 79c47a7d6c5ee607}}
    run: sd.and.rlf [u#1], u#1
    expect: {memory: {0xaf0: 7000000000000000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x490], memory: {0x490: fe8ccfff4f7b9cf4}}
    run: sd.and [u#4], u#4
    expect: {memory: {0x490: 9004000000000000}}
