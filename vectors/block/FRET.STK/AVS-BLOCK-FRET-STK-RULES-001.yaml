id: AVS-BLOCK-FRET-STK-RULES-001
summary: "FRET.STK: bystanders, inside a bundle"
instruction: FRET.STK
origin: avs fill, with the model's results
run: FRET.STK [ra ~ ra], sp!, 0x6190
cases:
- rule: What the instruction does not name stays as it is
  given: {sp: 0xffffffffffffa670, memory: {0x7f0: d70da7027b6c8368 ca0b}}
  expect: {tpc: 0xbca, sp: 0x800, ra: 0xbca}
  cases:
  - name: among other values
    given: {a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7cb92c3607d535e7, GLOBAL_PTR: 0xdec6d158aad42615}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xf162fab915587490, ETEMP_ACR0: 0xa235fd7e40be27dc, EBARG_TPC_ACR0: 0}}
- rule: It runs inside an open bundle too, which stays open or commits first (E44)
  cases:
  - name: in a header
    given: {tpc: 0xfc, sp: 0xfffffffffffffcf0, memory: {0x7f0: a32603c0772a4d7d b80b}}
    run: BSTART.STD FALL; FRET.STK [ra ~ ra], sp!, 0xb10
    expect: {tpc: 0xbb8, sp: 0x800, ra: 0xbb8}
  - name: in a body
    given: {tpc: 0xf8, sp: 0xffffffffffffe610, memory: {0x7f0: a373efca92ba9272 1a0a}}
    run: BSTART.FP FALL; csel zero, zero, zero, ->zero; FRET.STK [ra ~ ra], sp!, 0x21f0
    expect: {tpc: 0xa1a, sp: 0x800, ra: 0xa1a}
  - name: in a system bundle's body
    given: {tpc: 0xf8, sp: 0xffffffffffffe150, memory: {0x7f0: 50528c70e240e25a d00b}}
    run: BSTART.SYS FALL; fence.i; FRET.STK [ra ~ ra], sp!, 0x26b0
    expect: {tpc: 0xbd0, sp: 0x800, ra: 0xbd0}
  - name: in a bundle that is not taken
    given: {tpc: 0xf8, sp: 0xffffffffffffeb18, memory: {0x7f0: b7df184ed11a9443 ca0b}}
    run: BSTART COND, 0x480; setc.ne zero, zero; FRET.STK [ra ~ ra], sp!, 0x1ce8
    expect: {tpc: 0xbca, sp: 0x800, ra: 0xbca}
  - name: in a bundle that is read
    given: {tpc: 0xfc, sp: 0xfffffffffffff318, memory: {0x7f0: e26436b9bdb2f744 b00a}}
    run: BSTART.STD FALL; FRET.STK [ra ~ ra], sp!, 0x14e8; lsrget 0, ->s8
    expect:
    - {tpc: 0xab4, sp: 0x800, ra: 0xab0, s8: 0xfc}
    - {fault: BundleControl, address: 0xab0, sp: 0x800, ra: 0xab0}
  - name: in a bundle that is stopped
    given: {tpc: 0xfc, sp: 0xffffffffffffeca8, memory: {0x7f0: a76b9bc69b244d4b be0b}}
    run: BSTART.STD FALL; FRET.STK [ra ~ ra], sp!, 0x1b58; BSTOP
    expect:
    - {tpc: 0xbc2, sp: 0x800, ra: 0xbbe}
    - {fault: BundleControl, address: 0xbbe, sp: 0x800, ra: 0xbbe}
  - name: in a bundle that is followed
    given: {tpc: 0xfc, sp: 0x108, memory: {0x7f0: ff298b86c076d371 b20b}}
    run: BSTART.STD FALL; FRET.STK [ra ~ ra], sp!, 0x6f8; BSTART.STD FALL; BSTOP
    expect: {tpc: 0xbba, sp: 0x800, ra: 0xbb2}
