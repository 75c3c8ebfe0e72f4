id: AVS-SCALAR-HL-SDP-U-RULES-001
summary: "HL.SDP.U: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SDP.U
origin: avs fill, with the model's results
run: hl.sdp.u a0, a1, [a2, a3]
expect: {memory: {0x880: 1404f413fbc8c8cf 99635f3b5230bc21}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0xb70b874494a29d6a, a1: 0xac2ce559b6a1cbf0, a2: 0xfff8, a3: 8, memory_size: 131072, memory: {0x10000: ff4dc2ecada09d5b 5537accc19a648b0}}
    expect: {memory: {0x10000: 6a9da29444870bb7 f0cba1b659e52cac}}
  - name: down across 64 KiB
    given: {a0: 0xfd40fb6af5eba7c0, a1: 0x3250ebb855a6c68c, a2: 0x30000, a3: -8, memory_size: 262144, memory: {0x2fff8: 5119d835b3ec40fd 17e5eba2ef78c5c0}}
    expect: {memory: {0x2fff8: c0a7ebf56afb40fd 8cc6a655b8eb5032}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xcfc8c8fb13f40414, a1: 0x21bc30523b5f6399, a2: 0x87d, a3: 3, memory: {0x880: 5317431ac76d598e 07a1af30f2823e47}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8e73160d48d42a65, GLOBAL_PTR: 0x9e85eee12315bcdb}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x576ec8c1e4e6c080, ETEMP_ACR0: 0x875b9df4ab52e709, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x2e8], memory: {0x5d0: fb268fcb3dbd8c7b 0b3623b7b960b18c}}
    run: hl.sdp.u t#1, t#1, [t#1, t#1]
    expect: {memory: {0x5d0: e802000000000000 e802000000000000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x3d8], memory: {0x7b0: 814826504da60de7 1f90af1268b24fc8}}
    run: hl.sdp.u t#4, t#4, [t#4, t#4]
    expect: {memory: {0x7b0: d803000000000000 d803000000000000}}
  - name: all from u#1
    given: {u: [0x4a8], memory: {0x950: d11ad869b62baaa2 61ed469826d9eb7d}}
    run: hl.sdp.u u#1, u#1, [u#1, u#1]
    expect: {memory: {0x950: a804000000000000 a804000000000000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x3a8], memory: {0x750: e5eefb492987f63c a745ac28703ae79e}}
    run: hl.sdp.u u#4, u#4, [u#4, u#4]
    expect: {memory: {0x750: a803000000000000 a803000000000000}}
