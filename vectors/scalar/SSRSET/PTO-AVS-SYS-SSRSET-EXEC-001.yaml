id: PTO-AVS-SYS-SSRSET-EXEC-001
summary: SSRSET on each kind of register
instruction: SSRSET
origin: avs fill, with the model's results
run: BSTART.SYS FALL; ssrset a0, CORE_STATE
cases:
- rule: Each register keeps the word that it is given
  cases:
  - name: THREAD_PTR to TRAPARG0_ACR0
    given: {a0: 0x52a1adf0aaea260b, a1: 0x53592408478b8fd4, a2: 0x5e6072bf9f6152df, a3: 0x44dabadac0ed5a8f, a4: 0x4d6f7a22ad2400cf, a5: 0x5fc449a63b140a8e}
    run: |
      BSTART.SYS FALL
      ssrset a0, THREAD_PTR
      ssrset a1, GLOBAL_PTR
      ssrset a2, CORE_FEATURE_ENABLE
      ssrset a3, ECSTATE_ACR0
      ssrset a4, EVBASE_ACR0
      ssrset a5, TRAPARG0_ACR0
      hl.ssrget THREAD_PTR, ->s0
      hl.ssrget GLOBAL_PTR, ->s1
      hl.ssrget CORE_FEATURE_ENABLE, ->s2
      hl.ssrget ECSTATE_ACR0, ->s3
      hl.ssrget EVBASE_ACR0, ->s4
      hl.ssrget TRAPARG0_ACR0, ->s5
    expect: {s0: 0x52a1adf0aaea260b, s1: 0x53592408478b8fd4, s2: 0x5e6072bf9f6152df, s3: 0x44dabadac0ed5a8f, s4: 0x4d6f7a22ad2400cf, s5: 0x5fc449a63b140a8e}
  - name: ETEMP_ACR0 to EBARG_BPC_CUR_ACR0
    given: {a0: 0x55d79f0d5ce41790, a1: 0x4c5b7af45e6b08a1, a2: 0x41ea04c46ee5f754, a3: 0x46d772534b4698b8, a4: 0x40c288fe2b10fc13, a5: 0x4bf9852aa3e41320}
    run: |
      BSTART.SYS FALL
      ssrset a0, ETEMP_ACR0
      ssrset a1, ETEMP0_ACR0
      ssrset a2, ECONFIG_ACR0
      ssrset a3, TIMER_TIMECMP_ACR0
      ssrset a4, EBARG0_ACR0
      ssrset a5, EBARG_BPC_CUR_ACR0
      hl.ssrget ETEMP_ACR0, ->s0
      hl.ssrget ETEMP0_ACR0, ->s1
      hl.ssrget ECONFIG_ACR0, ->s2
      hl.ssrget TIMER_TIMECMP_ACR0, ->s3
      hl.ssrget EBARG0_ACR0, ->s4
      hl.ssrget EBARG_BPC_CUR_ACR0, ->s5
    expect: {s0: 0x55d79f0d5ce41790, s1: 0x4c5b7af45e6b08a1, s2: 0x41ea04c46ee5f754, s3: 0x46d772534b4698b8, s4: 0x40c288fe2b10fc13, s5: 0x4bf9852aa3e41320}
  - name: EBARG_BPC_TGT_ACR0 to EBARG_TQ2_ACR0
    given: {a0: 0x4a816b4b367b0706, a1: 0x4ca16439a099f03e, a2: 0x5235b078589ea251, a3: 0x570fa4e50104daeb, a4: 0x4de5216b78e706e5, a5: 0x4859cf2624b598e7}
    run: |
      BSTART.SYS FALL
      ssrset a0, EBARG_BPC_TGT_ACR0
      ssrset a1, EBARG_TPC_ACR0
      ssrset a2, EBARG_LRA_ACR0
      ssrset a3, EBARG_TQ0_ACR0
      ssrset a4, EBARG_TQ1_ACR0
      ssrset a5, EBARG_TQ2_ACR0
      hl.ssrget EBARG_BPC_TGT_ACR0, ->s0
      hl.ssrget EBARG_TPC_ACR0, ->s1
      hl.ssrget EBARG_LRA_ACR0, ->s2
      hl.ssrget EBARG_TQ0_ACR0, ->s3
      hl.ssrget EBARG_TQ1_ACR0, ->s4
      hl.ssrget EBARG_TQ2_ACR0, ->s5
    expect: {s0: 0x4a816b4b367b0706, s1: 0x4ca16439a099f03e, s2: 0x5235b078589ea251, s3: 0x570fa4e50104daeb, s4: 0x4de5216b78e706e5, s5: 0x4859cf2624b598e7}
  - name: EBARG_TQ3_ACR0 to EBARG_LB_ACR0
    given: {a0: 0x53d2190520300e74, a1: 0x5caac015f665230f, a2: 0x50c23b63f163e1bb, a3: 0x4818c504465f90d3, a4: 0x5a9eb4c28e15b055, a5: 0x4e9dd402b7d9d4ea}
    run: |
      BSTART.SYS FALL
      ssrset a0, EBARG_TQ3_ACR0
      ssrset a1, EBARG_UQ0_ACR0
      ssrset a2, EBARG_UQ1_ACR0
      ssrset a3, EBARG_UQ2_ACR0
      ssrset a4, EBARG_UQ3_ACR0
      ssrset a5, EBARG_LB_ACR0
      hl.ssrget EBARG_TQ3_ACR0, ->s0
      hl.ssrget EBARG_UQ0_ACR0, ->s1
      hl.ssrget EBARG_UQ1_ACR0, ->s2
      hl.ssrget EBARG_UQ2_ACR0, ->s3
      hl.ssrget EBARG_UQ3_ACR0, ->s4
      hl.ssrget EBARG_LB_ACR0, ->s5
    expect: {s0: 0x53d2190520300e74, s1: 0x5caac015f665230f, s2: 0x50c23b63f163e1bb, s3: 0x4818c504465f90d3, s4: 0x5a9eb4c28e15b055, s5: 0x4e9dd402b7d9d4ea}
  - name: EBARG_LC_ACR0 to EBARG_TPLFLAGS_ACR0
    given: {a0: 0x4f2cf6311bf78549, a1: 0x411a84500ed0b004, a2: 0x54511018afd26a15, a3: 0x5ee7b2bea37366b8}
    run: |
      BSTART.SYS FALL
      ssrset a0, EBARG_LC_ACR0
      ssrset a1, EBARG_EXTCTX_PTR_ACR0
      ssrset a2, EBARG_EXTCTX_META_ACR0
      ssrset a3, EBARG_TPLFLAGS_ACR0
      hl.ssrget EBARG_LC_ACR0, ->s0
      hl.ssrget EBARG_EXTCTX_PTR_ACR0, ->s1
      hl.ssrget EBARG_EXTCTX_META_ACR0, ->s2
      hl.ssrget EBARG_TPLFLAGS_ACR0, ->s3
    expect: {s0: 0x4f2cf6311bf78549, s1: 0x411a84500ed0b004, s2: 0x54511018afd26a15, s3: 0x5ee7b2bea37366b8}
- rule: Each register keeps the word that it is given
  tags: [version-specific]
  cases:
  - name: XBINFO_ACR0 to DBVR1_ACR0
    given: {a0: 0x5955b114d7ff8459, a1: 0x558b7474e4f7000f, a2: 0x5877188d37d98af7, a3: 0x5a84cbe6fd7b0b22, a4: 0x455fd4a19f5e2780, a5: 0x518fde6ccfd9ea94}
    run: |
      BSTART.SYS FALL
      ssrset a0, XBINFO_ACR0
      ssrset a1, ACR_PARAM_ACR0
      ssrset a2, DBCR0_ACR0
      ssrset a3, DBVR0_ACR0
      ssrset a4, DBCR1_ACR0
      ssrset a5, DBVR1_ACR0
      hl.ssrget XBINFO_ACR0, ->s0
      hl.ssrget ACR_PARAM_ACR0, ->s1
      hl.ssrget DBCR0_ACR0, ->s2
      hl.ssrget DBVR0_ACR0, ->s3
      hl.ssrget DBCR1_ACR0, ->s4
      hl.ssrget DBVR1_ACR0, ->s5
    expect: {s0: 0x5955b114d7ff8459, s1: 0x558b7474e4f7000f, s2: 0x5877188d37d98af7, s3: 0x5a84cbe6fd7b0b22, s4: 0x455fd4a19f5e2780, s5: 0x518fde6ccfd9ea94}
  - name: DBCR2_ACR0 to DCVR0_ACR0
    given: {a0: 0x4dcf69663db5a067, a1: 0x497fde77dcc91a62, a2: 0x416dd8fabfb0238a, a3: 0x57532f6cff74b983, a4: 0x4c03374f9c8c5ed3, a5: 0x5a4cfcb17666e4d4}
    run: |
      BSTART.SYS FALL
      ssrset a0, DBCR2_ACR0
      ssrset a1, DBVR2_ACR0
      ssrset a2, DBCR3_ACR0
      ssrset a3, DBVR3_ACR0
      ssrset a4, DCCR0_ACR0
      ssrset a5, DCVR0_ACR0
      hl.ssrget DBCR2_ACR0, ->s0
      hl.ssrget DBVR2_ACR0, ->s1
      hl.ssrget DBCR3_ACR0, ->s2
      hl.ssrget DBVR3_ACR0, ->s3
      hl.ssrget DCCR0_ACR0, ->s4
      hl.ssrget DCVR0_ACR0, ->s5
    expect: {s0: 0x4dcf69663db5a067, s1: 0x497fde77dcc91a62, s2: 0x416dd8fabfb0238a, s3: 0x57532f6cff74b983, s4: 0x4c03374f9c8c5ed3, s5: 0x5a4cfcb17666e4d4}
  - name: DWCR0_ACR0 to DWVR2_ACR0
    given: {a0: 0x45f5288cdc8547eb, a1: 0x5e1379bad43cfaff, a2: 0x4504527ee8cb7c3a, a3: 0x4ab365d55302fe50, a4: 0x47f9998cb1689fca, a5: 0x4a7dfbbf3237db6a}
    run: |
      BSTART.SYS FALL
      ssrset a0, DWCR0_ACR0
      ssrset a1, DWVR0_ACR0
      ssrset a2, DWCR1_ACR0
      ssrset a3, DWVR1_ACR0
      ssrset a4, DWCR2_ACR0
      ssrset a5, DWVR2_ACR0
      hl.ssrget DWCR0_ACR0, ->s0
      hl.ssrget DWVR0_ACR0, ->s1
      hl.ssrget DWCR1_ACR0, ->s2
      hl.ssrget DWVR1_ACR0, ->s3
      hl.ssrget DWCR2_ACR0, ->s4
      hl.ssrget DWVR2_ACR0, ->s5
    expect: {s0: 0x45f5288cdc8547eb, s1: 0x5e1379bad43cfaff, s2: 0x4504527ee8cb7c3a, s3: 0x4ab365d55302fe50, s4: 0x47f9998cb1689fca, s5: 0x4a7dfbbf3237db6a}
  - name: DWCR3_ACR0 to DWVR3_ACR0
    given: {a0: 0x5e2c3908677e191e, a1: 0x43e0ff623db26ab6}
    run: |
      BSTART.SYS FALL
      ssrset a0, DWCR3_ACR0
      ssrset a1, DWVR3_ACR0
      hl.ssrget DWCR3_ACR0, ->s0
      hl.ssrget DWVR3_ACR0, ->s1
    expect: {s0: 0x5e2c3908677e191e, s1: 0x43e0ff623db26ab6}
- rule: All 64 bits are kept
  run: BSTART.SYS FALL; ssrset a2, GLOBAL_PTR; ssrset a0, GLOBAL_PTR; hl.ssrget GLOBAL_PTR, ->a1
  cases:
  - name: all ones
    given: {a0: -1}
    expect: {a1: -1}
  - name: zero over ones
    given: {a1: -1, a2: -1}
    expect: {a1: 0}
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
    run: BSTART.SYS FALL; ssrset a0, CORE_STATE; ssrget ETEMP_ACR0, ->a1
    expect: {fault: IllegalInstruction, ring: 1}
- rule: TRAPNO keeps bits 63:62, 47:24 and 5:0
  run: BSTART.SYS FALL; ssrset a0, TRAPNO_ACR0; hl.ssrget TRAPNO_ACR0, ->a1
  cases:
  - name: TRAPNO of all ones
    given: {a0: -1}
    expect: {a1: 0xc000ffffff00003f}
  - name: TRAPNO of a word
    given: {a0: 0x4aedc4c3f81dc82d}
    expect: {a1: 0x4000c4c3f800002d}
  - name: TRAPNO of its complement
    given: {a0: 0xb5123b3c07e237d2}
    expect: {a1: 0x80003b3c07000012}
- rule: Ending an interrupt clears the top two bits of TRAPNO
  cases:
  - name: EOIEI
    given: {a0: -1}
    run: BSTART.SYS FALL; ssrset a0, TRAPNO_ACR0; ssrset zero, EOIEI_ACR0; hl.ssrget TRAPNO_ACR0, ->a1
    expect: {a1: 0xffffff00003f}
- rule: EVBASE is where the ring's traps go
  breaks: no-breakpoint
  cases:
  - name: EVBASE
    given: {a0: 0xaa6}
    run: BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; ssrset a1, CORE_STATE; ebreak 0
    expect: {fault: SoftwareBreakpoint, tpc: 0xaa6}
- rule: The timer is pending from its deadline on, unless that is zero
  run: |
    BSTART.SYS FALL
    ssrset a0, TIMER_TIMECMP_ACR0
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
      ssrset a0, TIMER_TIMECMP_ACR0
      hl.ssrget IPENDING_ACR0, ->a1
      hl.ssrget TOPEI_ACR0, ->a2
      csel a5, a1, a3, ->a1
      csel a5, a2, a4, ->a2
    expect: {a1: 2, a2: 1, a5: any}
