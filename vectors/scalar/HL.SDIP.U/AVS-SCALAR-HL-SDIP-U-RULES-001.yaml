id: AVS-SCALAR-HL-SDIP-U-RULES-001
summary: "HL.SDIP.U: high addresses, bystanders, own queue, threefold aliasing"
instruction: HL.SDIP.U
origin: avs fill, with the model's results
run: hl.sdip.u a0, a1, [a2, 7]
expect: {memory: {0x7b0: 3b45ab94c5185aaa b6b5a5b784d0a971}}
cases:
- rule: An address carries and borrows past its low 16 bits
  cases:
  - name: up across 64 KiB
    given: {a0: 0x21906809f21149ca, a1: 0xade5fe7e0eace7fc, a2: 0xfff8, memory_size: 131072, memory: {0x10000: 999fdf74011057c6 055664ed7b07e558}}
    run: hl.sdip.u a0, a1, [a2, 8]
    expect: {memory: {0x10000: ca4911f209689021 fce7ac0e7efee5ad}}
  - name: down across 64 KiB
    given: {a0: 0x35dd0068e9f9c554, a1: 0x11fb5ad8ee67c4ee, a2: 0x30000, memory_size: 262144, memory: {0x2fff8: 219b759554223099 6b922ca9c0f39557}}
    run: hl.sdip.u a0, a1, [a2, -8]
    expect: {memory: {0x2fff8: 54c5f9e96800dd35 eec467eed85afb11}}
- rule: What the instruction does not name stays as it is
  given: {a0: 0xaa5a18c594ab453b, a1: 0x71a9d084b7a5b5b6, a2: 0x7a9, memory: {0x7b0: a704591d3dd554bc 171f8ae2ed0a3af1}}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3604cb39d1772bbe, GLOBAL_PTR: 0x5a9c91e6e30332ab}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x9e379ede32638959, ETEMP_ACR0: 0xf78bf6baac983756, EBARG_TPC_ACR0: 0}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x4c6], memory: {0x4b8: 493e54fb347e05db cfc7e2bf814ab373}}
    run: hl.sdip.u t#1, t#1, [t#1, -14]
    expect: {memory: {0x4b8: c604000000000000 c604000000000000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x656], memory: {0x660: 1319ce168b813a32 6942d60bf1db8e12}}
    run: hl.sdip.u t#4, t#4, [t#4, 10]
    expect: {memory: {0x660: 5606000000000000 5606000000000000}}
  - name: all from u#1
    given: {u: [0x697], memory: {0x688: 6f956415da80830e 0b6882b0962ceaca}}
    run: hl.sdip.u u#1, u#1, [u#1, -15]
    expect: {memory: {0x688: 9706000000000000 9706000000000000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x704], memory: {0x6f8: ddc1a4882b09dad8 85102a9aeccdaa0c}}
    run: hl.sdip.u u#4, u#4, [u#4, -12]
    expect: {memory: {0x6f8: 0407000000000000 0407000000000000}}
