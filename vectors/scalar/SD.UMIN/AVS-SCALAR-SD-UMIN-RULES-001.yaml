id: AVS-SCALAR-SD-UMIN-RULES-001
summary: "SD.UMIN: high addresses, bystanders, own queue, threefold aliasing"
instruction: SD.UMIN
origin: avs fill, with the model's results
run: sd.umin [a0], a1
expect: {memory: {0xaf0: 4bb9fbf74f406c4d}}
cases:
- rule: An address carries and borrows past its low 16 bits
  run: sd.umin.f [a0], a1
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x518eeef5a0933e5b, memory_size: 131072, memory: {0x10000: b30e3ab0a2c07c65}}
    expect: {memory: {0x10000: 5b3e93a0f5ee8e51}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fff8, a1: 0x54b83a3652efe57d, memory_size: 262144, memory: {0x2fff8: b32cf4e5c618f762}}
    expect: {memory: {0x2fff8: 7de5ef52363ab854}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xaf0, a1: 0x4d6c404ff7fbb94b, memory: {0xaf0: d9c96f532ebf2066}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3cccaf08ee33405b, GLOBAL_PTR: 0xf1b95715ca5af46a}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x2a2e4e3d9457a8ec, ETEMP_ACR0: 0xe16a38d24abafbba, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x9b8], memory: {0x9b8: d5d5c0322a5e8a6c}}
    run: sd.umin.rl [t#1], t#1
    expect: {memory: {0x9b8: b809000000000000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x528], memory: {0x528: 02f4807bf060847b}}
    run: sd.umin.rlf [t#4], t#4
    expect: {memory: {0x528: 2805000000000000}}
  - name: all from u#1
    given: {u: [0x608], memory: {0x608: d7ab280e6e823a7d}}
    run: sd.umin.rlf [u#1], u#1
    expect: {memory: {0x608: 0806000000000000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x978], memory: {0x978: 95ec6c4fec650e55}}
    run: sd.umin.f [u#4], u#4
    expect: {memory: {0x978: 7809000000000000}}
