id: AVS-SCALAR-HL-LD-PO-RULES-001
summary: "HL.LD.PO: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.LD.PO
origin: avs fill, with the model's results
run: hl.ld.po [a0, a1], ->a2, a3
expect: {a2: 0xbda70b780eeb3d1d, a3: 0x827}
cases:
- rule: An address carries and borrows past its low 16 bits
  given: {a2: -91, a3: -91}
  cases:
  - name: up across 64 KiB
    given: {a0: 0xfff8, a1: 8, memory_size: 131072, memory: {0xfff8: d74cb42a6688011f}}
    expect: {a2: 0x1f0188662ab44cd7, a3: 0x10000}
  - name: down across 64 KiB
    given: {a0: 0x30000, a1: -8, memory_size: 262144, memory: {0x30000: d52b6f5d17716c49}}
    expect: {a2: 0x496c71175d6f2bd5, a3: 0x2fff8}
- rule: What the instruction does not name stays as it is
  given: {a0: 0x830, a1: -9, a2: -91, a3: -91, memory: {0x830: 1d3deb0e780ba7bd}}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5e61bfe7007a0394, GLOBAL_PTR: 0x2940658ec009f555}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x1569f2873424ebc9, ETEMP_ACR0: 0xd42ac9d9c3426e4e, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x530], memory: {0x530: abbfe604b8d9fbc1}}
    run: "(hl.ld.po [t#1, t#1], ->t, t)*2"
    expect: {t: [0x14c0, 0, 0xa60, 0xc1fbd9b804e6bfab]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xa90], memory: {0xa90: 91180a80b279cffa}}
    run: hl.ld.po [t#4, t#4], ->t, t
    expect: {t: [0x1520, 0xfacf79b2800a1891, 24, 25]}
  - name: all from u#1
    given: {u: [0xa58], memory: {0xa58: 17839f8983879a64}}
    run: hl.ld.po [u#1, u#1], ->u, u
    expect: {u: [0x14b0, 0x649a8783899f8317, 0xa58]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x4a0], memory: {0x4a0: 27fe4289f90df321}}
    run: hl.ld.po [u#4, u#4], ->u, u
    expect: {u: [0x940, 0x21f30df98942fe27, 28, 29]}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0x4f0, memory: {0x4f0: e95b578df9f21edd}}
    run: hl.ld.po [x3, x3], ->x3, a0
    expect: {a0: 0x9e0, x3: 0xdd1ef2f98d575be9}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0x938, memory: {0x938: db9e1209c539efd5}}
    run: hl.ld.po [x3, x3], ->a0, x3
    expect: {a0: 0xd5ef39c509129edb, x3: 0x1270}
