id: AVS-SCALAR-HL-LHI-PO-RULES-001
summary: "HL.LHI.PO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LHI.PO
origin: avs fill, with the model's results
run: hl.lhi.po [a0, 2], ->a1, a2
expect: {a1: 0xffffffffffffc25b, a2: 0xaae}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a1: -91, a2: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfffe, memory_size: 131072, memory: {0xfffe: 257c}}
    run: hl.lhi.po [a0, 1], ->a1, a2
    expect: {a1: 0x7c25, a2: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, memory_size: 262144, memory: {0x30000: 0985}}
    run: hl.lhi.po [a0, -1], ->a1, a2
    expect: {a1: 0xffffffffffff8509, a2: 0x2fffe}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xaaa, a1: -91, a2: -91, memory: {0xaaa: 5bc2}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd3193bd97e75e92, GLOBAL_PTR: 0x8054bec31f6cb64}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x5806185abe72087e, ETEMP_ACR0: 0x44e499a360899973, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x652], memory: {0x652: 657b}}
    run: "(hl.lhi.po [t#1, 15], ->t, t)*2"
    expect: {t: [0x68e, 0, 0x670, 0x7b65]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x93c], memory: {0x93c: e1a2}}
    run: hl.lhi.po [t#4, 2], ->t, t
    expect: {t: [0x940, 0xffffffffffffa2e1, 24, 25]}
  - name: all from u#1
    given: {u: [0x88a], memory: {0x88a: b53e}}
    run: "(hl.lhi.po [u#1, 11], ->u, u)*2"
    expect: {u: [0x8b6, 0, 0x8a0, 0x3eb5]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x654], memory: {0x654: cbcf}}
    run: hl.lhi.po [u#4, 4], ->u, u
    expect: {u: [0x65c, 0xffffffffffffcfcb, 28, 29]}
