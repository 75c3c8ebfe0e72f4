id: AVS-SCALAR-HL-LHI-U-RULES-001
summary: "HL.LHI.U: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LHI.U
origin: avs fill, with the model's results
run: hl.lhi.u [a0, 9], ->a1
expect: {a1: 0xffffffffffff9d23}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffe, memory_size: 131072, memory: {0x10000: 2ff5}}
    run: hl.lhi.u [a0, 2], ->a1
    expect: {a1: 0xfffffffffffff52f}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x2fffe: e340}}
    run: hl.lhi.u [a0, -2], ->a1
    expect: {a1: 0x40e3}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x6e7, a1: -91, memory: {0x6f0: 239d}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xdc6d20f3d4b5c0f7, GLOBAL_PTR: 0x407dc191910d3e9d}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x99253ad4567e9827, ETEMP_ACR0: 0xea7c5abdb7333d9c, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x946], memory: {0x94c: 97a7}}
    run: hl.lhi.u [t#1, 6], ->t
    expect: {t: [0xffffffffffffa797, 0x946]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x9d6], memory: {0x9ca: fd73}}
    run: hl.lhi.u [t#4, -12], ->t
    expect: {t: [0x73fd, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x9b6], memory: {0x9b2: b5c6}}
    run: hl.lhi.u [u#1, -4], ->u
    expect: {u: [0xffffffffffffc6b5, 0x9b6]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x823], memory: {0x830: eb3b}}
    run: hl.lhi.u [u#4, 13], ->u
    expect: {u: [0x3beb, 28, 29, 30]}
