id: AVS-BLOCK-FEXIT-RULES-001
summary: "FEXIT: bystanders, inside a bundle"
instruction: FEXIT
origin: avs fill, with the model's results
run: FEXIT [s8 ~ s8], sp!, 0x1918
cases:
- rule: What the instruction does not name stays as it is
  given: {sp: 0xffffffffffffeee8, memory: {0x7f0: c4c6e1eb785f9b5d a0d206013f6d7665}}
  expect: {sp: 0x800, s8: 0x65766d3f0106d2a0}
  cases:
  - name: among other values
    given: {a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xbaa89cce16bb54bc, GLOBAL_PTR: 0xfe515e2162f1b221}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x541c931b1a89f1fe, ETEMP_ACR0: 0x34fdae4979374f35, EBARG_TPC_ACR0: 0}}
- rule: It runs inside an open bundle too, which stays open or commits first (E44)
  cases:
  - name: in a header
    given: {tpc: 0xfc, sp: 0xffffffffffffc418, memory: {0x7f0: 681a330ba4b6804b 36b47fff8be4b95c}}
    run: BSTART.STD FALL; FEXIT [a0 ~ a0], sp!, 0x43e8
    expect: {sp: 0x800, a0: 0x5cb9e48bff7fb436}
  - name: in a body
    given: {tpc: 0xf8, sp: 0xffffffffffffde38, memory: {0x7f0: 78d498a075bf6e7a 09bcaf270357dc5e}}
    run: BSTART.FP FALL; csel zero, zero, zero, ->zero; FEXIT [s5 ~ s5], sp!, 0x29c8
    expect: {sp: 0x800, s5: 0x5edc570327afbc09}
  - name: in a system bundle's body
    given: {tpc: 0xf8, sp: -240, memory: {0x7f0: aaf455ab1b815645 34189ebf99f55b62}}
    run: BSTART.SYS FALL; fence.i; FEXIT [a4 ~ a4], sp!, 0x8f0
    expect: {sp: 0x800, a4: 0x625bf599bf9e1834}
  - name: in a bundle that is not taken
    given: {tpc: 0xf8, sp: 0xffffffffffffc2c8, memory: {0x7f0: 4f3a5eeef758fd45 440b}}
    run: BSTART COND, 0x480; setc.ne zero, zero; FEXIT [ra ~ ra], sp!, 0x4538
    expect: {sp: 0x800, ra: 0xb44}
  - name: in a bundle that is read
    given: {tpc: 0xfc, sp: 0x120, memory: {0x7f0: eca6dbb1d1929d63 c990a65341771f63}}
    run: BSTART.STD FALL; FEXIT [x1 ~ x1], sp!, 0x6e0; lsrget 0, ->s8
    expect:
    - {sp: 0x800, s8: 0xfc, x1: 0x631f774153a690c9}
    - {fault: BundleControl, sp: 0x800, x1: 0x631f774153a690c9}
  - name: in a bundle that is stopped
    given: {tpc: 0xfc, sp: 0xffffffffffffe2d0, memory: {0x7f0: 53a4899c156f694f f5e3d5e9fd07e97c}}
    run: BSTART.STD FALL; FEXIT [x2 ~ x2], sp!, 0x2530; BSTOP
    expect:
    - {sp: 0x800, x2: 0x7ce907fde9d5e3f5}
    - {fault: BundleControl, sp: 0x800, x2: 0x7ce907fde9d5e3f5}
  - name: in a bundle that is followed
    given: {tpc: 0xfc, sp: 0xffffffffffffdb98, memory: {0x7f0: 631264854dfb7369 7b044fdbc1c79e68}}
    run: BSTART.STD FALL; FEXIT [x1 ~ x1], sp!, 0x2c68; BSTART.STD FALL; BSTOP
    expect: {sp: 0x800, x1: 0x689ec7c1db4f047b}
