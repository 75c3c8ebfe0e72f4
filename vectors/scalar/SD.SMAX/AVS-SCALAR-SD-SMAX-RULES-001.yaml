id: AVS-SCALAR-SD-SMAX-RULES-001
summary: "SD.SMAX: high addresses, bystanders, own queue, threefold aliasing"
instruction: SD.SMAX
origin: avs fill, with the model's results
run: sd.smax.f [a0], a1
expect: {}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: at the start of 64 KiB
    given: {a0: 0x10000, a1: 0x4445e462e7bdf357, memory_size: 131072, memory: {0x10000: f6f4b2d76456c941}}
    run: sd.smax.rl [a0], a1
    expect: {memory: {0x10000: 57f3bde762e44544}}
  - name: at the end of 64 KiB
    given: {a0: 0x2fff8, a1: 0x5b768160127821f8, memory_size: 262144, memory: {0x2fff8: 8bd5632fef284053}}
    expect: {memory: {0x2fff8: f82178126081765b}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x768, a1: 0x6e1afa4b78c0c614, memory: {0x768: 9adbe9424fec8449}}
  expect: {memory: {0x768: 14c6c0784bfa1a6e}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xbae2cc313793efbb, GLOBAL_PTR: 0xfa6fe5d3ffc3c9a3}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x893ce0fa65f9baf3, ETEMP_ACR0: 0xc33f183e4fc439e5, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x7f0], memory: {0x7f0: 7562aae86f8e075c}}
    run: sd.smax.rlf [t#1], t#1
  - name: all from t#4
    given: {t: [24, 25, 26, 0x920], memory: {0x920: 1f200580e28eca47}}
    run: sd.smax.rlf [t#4], t#4
  - name: all from u#1
    given: {u: [0x7f8], memory: {0x7f8: 9371f94cbd4f4a4e}}
    run: sd.smax.rl [u#1], u#1
  - name: all from u#4
    given: {u: [28, 29, 30, 0x8d0], memory: {0x8d0: 3916a67e7956b84f}}
    run: sd.smax.rlf [u#4], u#4
