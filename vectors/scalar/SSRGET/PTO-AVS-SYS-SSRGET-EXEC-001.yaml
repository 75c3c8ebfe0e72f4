id: PTO-AVS-SYS-SSRGET-EXEC-001
summary: SSRGET on each kind of register
instruction: SSRGET
origin: avs fill, with the model's results
run: BSTART.SYS FALL; hl.ssrset a0, CORE_STATE
cases:
- rule: Each register keeps the word that it is given
  cases:
  - name: THREAD_PTR to TRAPARG0_ACR0
    given: {a0: 0x4f9bdf1c8062eea2, a1: 0x4a645abadf30b835, a2: 0x4db4fb1c4ed65177, a3: 0x44b4c3da626462d8, a4: 0x5708a6f79d5b8635, a5: 0x4a5b9b79ec028ee6}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, THREAD_PTR
      hl.ssrset a1, GLOBAL_PTR
      hl.ssrset a2, CORE_FEATURE_ENABLE
      hl.ssrset a3, ECSTATE_ACR0
      hl.ssrset a4, EVBASE_ACR0
      hl.ssrset a5, TRAPARG0_ACR0
      ssrget THREAD_PTR, ->s0
      ssrget GLOBAL_PTR, ->s1
      ssrget CORE_FEATURE_ENABLE, ->s2
      ssrget ECSTATE_ACR0, ->s3
      ssrget EVBASE_ACR0, ->s4
      ssrget TRAPARG0_ACR0, ->s5
    expect: {s0: 0x4f9bdf1c8062eea2, s1: 0x4a645abadf30b835, s2: 0x4db4fb1c4ed65177, s3: 0x44b4c3da626462d8, s4: 0x5708a6f79d5b8635, s5: 0x4a5b9b79ec028ee6}
  - name: ETEMP_ACR0 to EBARG_BPC_CUR_ACR0
    given: {a0: 0x4d90f47c2c738e5f, a1: 0x560370db5faba0f0, a2: 0x46a5e8273ac6fc49, a3: 0x5301bb8081d0946e, a4: 0x47ed7118cec7a1c0, a5: 0x48d68cb2cd929ebe}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, ETEMP_ACR0
      hl.ssrset a1, ETEMP0_ACR0
      hl.ssrset a2, ECONFIG_ACR0
      hl.ssrset a3, TIMER_TIMECMP_ACR0
      hl.ssrset a4, EBARG0_ACR0
      hl.ssrset a5, EBARG_BPC_CUR_ACR0
      ssrget ETEMP_ACR0, ->s0
      ssrget ETEMP0_ACR0, ->s1
      ssrget ECONFIG_ACR0, ->s2
      ssrget TIMER_TIMECMP_ACR0, ->s3
      ssrget EBARG0_ACR0, ->s4
      ssrget EBARG_BPC_CUR_ACR0, ->s5
    expect: {s0: 0x4d90f47c2c738e5f, s1: 0x560370db5faba0f0, s2: 0x46a5e8273ac6fc49, s3: 0x5301bb8081d0946e, s4: 0x47ed7118cec7a1c0, s5: 0x48d68cb2cd929ebe}
  - name: EBARG_BPC_TGT_ACR0 to EBARG_TQ2_ACR0
    given: {a0: 0x52c634288e12ce69, a1: 0x58f3103207242ab2, a2: 0x52d0ba002259864e, a3: 0x4894b84decaf6b22, a4: 0x4598b6f385b63253, a5: 0x463a052e09d5e601}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_BPC_TGT_ACR0
      hl.ssrset a1, EBARG_TPC_ACR0
      hl.ssrset a2, EBARG_LRA_ACR0
      hl.ssrset a3, EBARG_TQ0_ACR0
      hl.ssrset a4, EBARG_TQ1_ACR0
      hl.ssrset a5, EBARG_TQ2_ACR0
      ssrget EBARG_BPC_TGT_ACR0, ->s0
      ssrget EBARG_TPC_ACR0, ->s1
      ssrget EBARG_LRA_ACR0, ->s2
      ssrget EBARG_TQ0_ACR0, ->s3
      ssrget EBARG_TQ1_ACR0, ->s4
      ssrget EBARG_TQ2_ACR0, ->s5
    expect: {s0: 0x52c634288e12ce69, s1: 0x58f3103207242ab2, s2: 0x52d0ba002259864e, s3: 0x4894b84decaf6b22, s4: 0x4598b6f385b63253, s5: 0x463a052e09d5e601}
  - name: EBARG_TQ3_ACR0 to EBARG_LB_ACR0
    given: {a0: 0x51b50fa57270dba9, a1: 0x40ef6e8aefe3ac85, a2: 0x4d94d693f8b5fc10, a3: 0x5caf4f8642e4f0d4, a4: 0x5def8fd2d7536fef, a5: 0x4ed93d6edcd10e72}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_TQ3_ACR0
      hl.ssrset a1, EBARG_UQ0_ACR0
      hl.ssrset a2, EBARG_UQ1_ACR0
      hl.ssrset a3, EBARG_UQ2_ACR0
      hl.ssrset a4, EBARG_UQ3_ACR0
      hl.ssrset a5, EBARG_LB_ACR0
      ssrget EBARG_TQ3_ACR0, ->s0
      ssrget EBARG_UQ0_ACR0, ->s1
      ssrget EBARG_UQ1_ACR0, ->s2
      ssrget EBARG_UQ2_ACR0, ->s3
      ssrget EBARG_UQ3_ACR0, ->s4
      ssrget EBARG_LB_ACR0, ->s5
    expect: {s0: 0x51b50fa57270dba9, s1: 0x40ef6e8aefe3ac85, s2: 0x4d94d693f8b5fc10, s3: 0x5caf4f8642e4f0d4, s4: 0x5def8fd2d7536fef, s5: 0x4ed93d6edcd10e72}
  - name: EBARG_LC_ACR0 to EBARG_TPLFLAGS_ACR0
    given: {a0: 0x49d961251de1068f, a1: 0x4d7f01195e409159, a2: 0x4c1f3b5025e8e08f, a3: 0x4097c15e2448ec27}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_LC_ACR0
      hl.ssrset a1, EBARG_EXTCTX_PTR_ACR0
      hl.ssrset a2, EBARG_EXTCTX_META_ACR0
      hl.ssrset a3, EBARG_TPLFLAGS_ACR0
      ssrget EBARG_LC_ACR0, ->s0
      ssrget EBARG_EXTCTX_PTR_ACR0, ->s1
      ssrget EBARG_EXTCTX_META_ACR0, ->s2
      ssrget EBARG_TPLFLAGS_ACR0, ->s3
    expect: {s0: 0x49d961251de1068f, s1: 0x4d7f01195e409159, s2: 0x4c1f3b5025e8e08f, s3: 0x4097c15e2448ec27}
- rule: Each register keeps the word that it is given
  tags: [version-specific]
  cases:
  - name: XBINFO_ACR0 to DBVR1_ACR0
    given: {a0: 0x51fd84b1e9a74408, a1: 0x58a898974e242be9, a2: 0x5a349d3fd2ce14ee, a3: 0x43b5cccf171cc8cd, a4: 0x42734f4a2d932510, a5: 0x43a02621add98fef}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, XBINFO_ACR0
      hl.ssrset a1, ACR_PARAM_ACR0
      hl.ssrset a2, DBCR0_ACR0
      hl.ssrset a3, DBVR0_ACR0
      hl.ssrset a4, DBCR1_ACR0
      hl.ssrset a5, DBVR1_ACR0
      ssrget XBINFO_ACR0, ->s0
      ssrget ACR_PARAM_ACR0, ->s1
      ssrget DBCR0_ACR0, ->s2
      ssrget DBVR0_ACR0, ->s3
      ssrget DBCR1_ACR0, ->s4
      ssrget DBVR1_ACR0, ->s5
    expect: {s0: 0x51fd84b1e9a74408, s1: 0x58a898974e242be9, s2: 0x5a349d3fd2ce14ee, s3: 0x43b5cccf171cc8cd, s4: 0x42734f4a2d932510, s5: 0x43a02621add98fef}
  - name: DBCR2_ACR0 to DCVR0_ACR0
    given: {a0: 0x43d5a25f3ea0baf2, a1: 0x51254778be850520, a2: 0x4ab54d49a4c1013a, a3: 0x53083bf0649d4ca9, a4: 0x447c8022515221c3, a5: 0x56d88afdbdddd897}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DBCR2_ACR0
      hl.ssrset a1, DBVR2_ACR0
      hl.ssrset a2, DBCR3_ACR0
      hl.ssrset a3, DBVR3_ACR0
      hl.ssrset a4, DCCR0_ACR0
      hl.ssrset a5, DCVR0_ACR0
      ssrget DBCR2_ACR0, ->s0
      ssrget DBVR2_ACR0, ->s1
      ssrget DBCR3_ACR0, ->s2
      ssrget DBVR3_ACR0, ->s3
      ssrget DCCR0_ACR0, ->s4
      ssrget DCVR0_ACR0, ->s5
    expect: {s0: 0x43d5a25f3ea0baf2, s1: 0x51254778be850520, s2: 0x4ab54d49a4c1013a, s3: 0x53083bf0649d4ca9, s4: 0x447c8022515221c3, s5: 0x56d88afdbdddd897}
  - name: DWCR0_ACR0 to DWVR2_ACR0
    given: {a0: 0x444f4cf85996db16, a1: 0x4df64d43dac3947b, a2: 0x4a87ab6329460047, a3: 0x4b3565551f061160, a4: 0x59d961eca496a159, a5: 0x5cc37c3da2aff077}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DWCR0_ACR0
      hl.ssrset a1, DWVR0_ACR0
      hl.ssrset a2, DWCR1_ACR0
      hl.ssrset a3, DWVR1_ACR0
      hl.ssrset a4, DWCR2_ACR0
      hl.ssrset a5, DWVR2_ACR0
      ssrget DWCR0_ACR0, ->s0
      ssrget DWVR0_ACR0, ->s1
      ssrget DWCR1_ACR0, ->s2
      ssrget DWVR1_ACR0, ->s3
      ssrget DWCR2_ACR0, ->s4
      ssrget DWVR2_ACR0, ->s5
    expect: {s0: 0x444f4cf85996db16, s1: 0x4df64d43dac3947b, s2: 0x4a87ab6329460047, s3: 0x4b3565551f061160, s4: 0x59d961eca496a159, s5: 0x5cc37c3da2aff077}
  - name: DWCR3_ACR0 to DWVR3_ACR0
    given: {a0: 0x4860f4cc8bcf8e43, a1: 0x520256f02a7e2b89}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DWCR3_ACR0
      hl.ssrset a1, DWVR3_ACR0
      ssrget DWCR3_ACR0, ->s0
      ssrget DWVR3_ACR0, ->s1
    expect: {s0: 0x4860f4cc8bcf8e43, s1: 0x520256f02a7e2b89}
- rule: All 64 bits are kept
  run: BSTART.SYS FALL; ssrset a2, GLOBAL_PTR; hl.ssrset a0, GLOBAL_PTR; ssrget GLOBAL_PTR, ->a1
  cases:
  - name: all ones
    given: {a0: -1}
    expect: {a1: -1}
  - name: zero over ones
    given: {a1: -1, a2: -1}
    expect: {a1: 0}
- rule: CORE_STATE holds the ring and the numeric flags
  given: {a1: -1, flags: divide-by-zero underflow inexact}
  run: BSTART.SYS FALL; ssrget CORE_STATE, ->a1
  cases:
  - name: CORE_STATE read in ring 0
    expect: {a1: 0x1a00000000}
  - name: CORE_STATE read in ring 5
    given: {ring: 5}
    expect: {a1: 0x1a00000005}
- rule: After reset the pointers are zero
  given: {a1: -1}
  expect: {a1: 0}
  cases:
  - name: THREAD_PTR after reset
    run: BSTART.SYS FALL; ssrget THREAD_PTR, ->a1
  - name: GLOBAL_PTR after reset
    run: BSTART.SYS FALL; ssrget GLOBAL_PTR, ->a1
- rule: The reference profile enables both kinds of interrupt at reset
  tags: [version-specific]
  cases:
  - name: ECONFIG_ACR0 after reset
    given: {a1: -1}
    run: BSTART.SYS FALL; ssrget ECONFIG_ACR0, ->a1
    expect: {a1: 3}
- rule: A read-only register can be read; what it holds is up to the device
  expect: {a1: any}
  cases:
  - name: TIME
    run: BSTART.SYS FALL; ssrget TIME, ->a1
  - name: CORE_ID
    run: BSTART.SYS FALL; ssrget CORE_ID, ->a1
  - name: VENDOR
    run: BSTART.SYS FALL; ssrget VENDOR, ->a1
  - name: VERSION
    run: BSTART.SYS FALL; ssrget VERSION, ->a1
  - name: CORE_FEATURE
    run: BSTART.SYS FALL; ssrget CORE_FEATURE, ->a1
  - name: THREAD_ID
    run: BSTART.SYS FALL; ssrget THREAD_ID, ->a1
  - name: TILE_CAPACITY
    run: BSTART.SYS FALL; ssrget TILE_CAPACITY, ->a1
  - name: BLOCKNUM
    run: BSTART.SYS FALL; ssrget BLOCKNUM, ->a1
  - name: BLOCKID
    run: BSTART.SYS FALL; ssrget BLOCKID, ->a1
  - name: CYCLE
    run: BSTART.SYS FALL; ssrget CYCLE, ->a1
  - name: IPENDING_ACR0
    run: BSTART.SYS FALL; ssrget IPENDING_ACR0, ->a1
  - name: TOPEI_ACR0
    run: BSTART.SYS FALL; ssrget TOPEI_ACR0, ->a1
  - name: TIMER_TIME_ACR0
    run: BSTART.SYS FALL; ssrget TIMER_TIME_ACR0, ->a1
  - name: DBGID_ACR0
    run: BSTART.SYS FALL; ssrget DBGID_ACR0, ->a1
- rule: Writing CORE_STATE sets the ring and the numeric flags at once
  cases:
  - name: from ring 0 to ring 9
    given: {a0: 0x1600000009, flags: invalid underflow}
    expect: {ring: 9, flags: divide-by-zero overflow inexact}
  - name: from ring 2 to ring 0
    given: {a0: 0x900000000, ring: 2, flags: divide-by-zero overflow inexact}
    expect: {ring: 0, flags: invalid underflow}
  - name: from ring 1 to ring 6
    given: {a0: 6, ring: 1, flags: invalid divide-by-zero overflow underflow inexact}
    expect: {ring: 6, flags: none}
- rule: The new ring holds for the next instruction
  breaks: bank-from-ring-0
  cases:
  - name: a privilege given up
    given: {a0: 2}
    run: BSTART.SYS FALL; hl.ssrset a0, CORE_STATE; ssrget ETEMP_ACR0, ->a1
    expect: {fault: IllegalInstruction, ring: 1}
- rule: TRAPNO keeps bits 63:62, 47:24 and 5:0
  run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR0; ssrget TRAPNO_ACR0, ->a1
  cases:
  - name: TRAPNO of all ones
    given: {a0: -1}
    expect: {a1: 0xc000ffffff00003f}
  - name: TRAPNO of a word
    given: {a0: 0x53fa5bb2ab91ef8f}
    expect: {a1: 0x40005bb2ab00000f}
  - name: TRAPNO of its complement
    given: {a0: 0xac05a44d546e1070}
    expect: {a1: 0x8000a44d54000030}
- rule: Ending an interrupt clears the top two bits of TRAPNO
  cases:
  - name: EOIEI
    given: {a0: -1}
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR0; hl.ssrset zero, EOIEI_ACR0; ssrget TRAPNO_ACR0, ->a1
    expect: {a1: 0xffffff00003f}
- rule: EVBASE is where the ring's traps go
  breaks: no-breakpoint
  cases:
  - name: EVBASE
    given: {a0: 0xbf8}
    run: BSTART.SYS FALL; hl.ssrset a0, EVBASE_ACR0; ssrset a1, CORE_STATE; ebreak 0
    expect: {fault: SoftwareBreakpoint, tpc: 0xbf8}
- rule: The timer is pending from its deadline on, unless that is zero
  run: |
    BSTART.SYS FALL
    hl.ssrset a0, TIMER_TIMECMP_ACR0
    hl.ssrget IPENDING_ACR0, ->a1
    hl.ssrget TOPEI_ACR0, ->a2
  cases:
  - name: after reset
    given: {a1: -1, a2: -1}
    run: BSTART.SYS FALL; hl.ssrget IPENDING_ACR0, ->a1; hl.ssrget TOPEI_ACR0, ->a2
    expect: {a1: 0, a2: 0}
  - name: no deadline
    given: {a1: -1, a2: -1}
    expect: {a1: 0, a2: 0}
  - name: a distant deadline
    given: {a0: -1, a1: -1, a2: -1}
    expect: {a1: 0, a2: 0}
  - name: a deadline that has come
    given: {a0: 1, a3: 2, a4: 1}
    run: |
      BSTART.SYS FALL
      ssrget TIME, ->a5
      hl.ssrset a0, TIMER_TIMECMP_ACR0
      hl.ssrget IPENDING_ACR0, ->a1
      hl.ssrget TOPEI_ACR0, ->a2
      csel a5, a1, a3, ->a1
      csel a5, a2, a4, ->a2
    expect: {a1: 2, a2: 1, a5: any}
