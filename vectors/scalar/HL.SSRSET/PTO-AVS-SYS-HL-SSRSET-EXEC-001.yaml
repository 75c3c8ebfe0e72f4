id: PTO-AVS-SYS-HL-SSRSET-EXEC-001
summary: "HL.SSRSET: storage, core state, trap status, vector, timer"
instruction: HL.SSRSET
origin: avs fill, with the model's results
run: BSTART.SYS FALL; ssrget CORE_STATE, ->a1; hl.ssrset a0, CORE_STATE
expect: {a1: 0xffffff00003f}
cases:
- rule: Each register keeps all of the word that it is given, in each ring's bank
  run: BSTART.SYS FALL; ssrset a2, GLOBAL_PTR; hl.ssrset a0, GLOBAL_PTR; hl.ssrget GLOBAL_PTR, ->a1
  cases:
  - name: THREAD_PTR to EBARG_TQ0_ACR1
    given: {a0: 0x2364e2c3db001a98, a1: 0x94ba8d899b03dad6}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, THREAD_PTR
      add a0, a1, ->a0
      hl.ssrset a0, GLOBAL_PTR
      add a0, a1, ->a0
      hl.ssrset a0, CORE_FEATURE_ENABLE
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR1
      add a0, a1, ->a0
      hl.ssrget THREAD_PTR, ->a6
      hl.ssrget GLOBAL_PTR, ->a7
      hl.ssrget CORE_FEATURE_ENABLE, ->ra
      hl.ssrget ECSTATE_ACR1, ->s0
      hl.ssrget EVBASE_ACR1, ->s1
      hl.ssrget TRAPARG0_ACR1, ->s2
      hl.ssrget ETEMP_ACR1, ->s3
      hl.ssrget ETEMP0_ACR1, ->s4
      hl.ssrget ECONFIG_ACR1, ->s5
      hl.ssrget TIMER_TIMECMP_ACR1, ->s6
      hl.ssrget EBARG0_ACR1, ->s7
      hl.ssrget EBARG_BPC_CUR_ACR1, ->s8
      hl.ssrget EBARG_BPC_TGT_ACR1, ->x0
      hl.ssrget EBARG_TPC_ACR1, ->x1
      hl.ssrget EBARG_LRA_ACR1, ->x2
      hl.ssrget EBARG_TQ0_ACR1, ->x3
    expect: {a0: 0x6f0dbb5d8b3dc7f8, a6: 0x2364e2c3db001a98, a7: 0xb81f704d7603f56e, ra: 0x4cd9fdd71107d044, s0: 0xe1948b60ac0bab1a, s1: 0x764f18ea470f85f0, s2: 0xb09a673e21360c6, s3: 0x9fc433fd7d173b9c, s4: 0x347ec187181b1672, s5: 0xc9394f10b31ef148, s6: 0x5df3dc9a4e22cc1e, s7: 0xf2ae6a23e926a6f4, s8: 0x8768f7ad842a81ca, x0: 0x1c2385371f2e5ca0, x1: 0xb0de12c0ba323776, x2: 0x4598a04a5536124c, x3: 0xda532dd3f039ed22}
  - name: EBARG_TQ1_ACR1 to EBARG_TPLFLAGS_ACR1
    given: {a0: 0xbe62892884d88b9f, a1: 0x33640ce1eed35cfb}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_TQ1_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR1
      add a0, a1, ->a0
      hl.ssrget EBARG_TQ1_ACR1, ->s1
      hl.ssrget EBARG_TQ2_ACR1, ->s2
      hl.ssrget EBARG_TQ3_ACR1, ->s3
      hl.ssrget EBARG_UQ0_ACR1, ->s4
      hl.ssrget EBARG_UQ1_ACR1, ->s5
      hl.ssrget EBARG_UQ2_ACR1, ->s6
      hl.ssrget EBARG_UQ3_ACR1, ->s7
      hl.ssrget EBARG_LB_ACR1, ->s8
      hl.ssrget EBARG_LC_ACR1, ->x0
      hl.ssrget EBARG_EXTCTX_PTR_ACR1, ->x1
      hl.ssrget EBARG_EXTCTX_META_ACR1, ->x2
      hl.ssrget EBARG_TPLFLAGS_ACR1, ->x3
    expect: {a0: 0x271323bfb6c0e763, s1: 0xbe62892884d88b9f, s2: 0xf1c6960a73abe89a, s3: 0x252aa2ec627f4595, s4: 0x588eafce5152a290, s5: 0x8bf2bcb04025ff8b, s6: 0xbf56c9922ef95c86, s7: 0xf2bad6741dccb981, s8: 0x261ee3560ca0167c, x0: 0x5982f037fb737377, x1: 0x8ce6fd19ea46d072, x2: 0xc04b09fbd91a2d6d, x3: 0xf3af16ddc7ed8a68}
  - name: TTBR0_ACR1 to DBCR3_ACR1
    tags: [version-specific]
    given: {a0: 0x447691f1d2a2fc27, a1: 0xecd692b6c89ba29e}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, TTBR0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, TTBR1_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, TCR_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, MAIR_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, IOTTBR_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, IOTCR_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, IOMAIR_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR1
      add a0, a1, ->a0
      hl.ssrget TTBR0_ACR1, ->a6
      hl.ssrget TTBR1_ACR1, ->a7
      hl.ssrget TCR_ACR1, ->ra
      hl.ssrget MAIR_ACR1, ->s0
      hl.ssrget IOTTBR_ACR1, ->s1
      hl.ssrget IOTCR_ACR1, ->s2
      hl.ssrget IOMAIR_ACR1, ->s3
      hl.ssrget XBINFO_ACR1, ->s4
      hl.ssrget ACR_PARAM_ACR1, ->s5
      hl.ssrget DBCR0_ACR1, ->s6
      hl.ssrget DBVR0_ACR1, ->s7
      hl.ssrget DBCR1_ACR1, ->s8
      hl.ssrget DBVR1_ACR1, ->x0
      hl.ssrget DBCR2_ACR1, ->x1
      hl.ssrget DBVR2_ACR1, ->x2
      hl.ssrget DBCR3_ACR1, ->x3
    expect: {a0: 0x11dfbd5e5c5d2607, a6: 0x447691f1d2a2fc27, a7: 0x314d24a89b3e9ec5, ra: 0x1e23b75f63da4163, s0: 0xafa4a162c75e401, s1: 0xf7d0dcccf511869f, s2: 0xe4a76f83bdad293d, s3: 0xd17e023a8648cbdb, s4: 0xbe5494f14ee46e79, s5: 0xab2b27a817801117, s6: 0x9801ba5ee01bb3b5, s7: 0x84d84d15a8b75653, s8: 0x71aedfcc7152f8f1, x0: 0x5e85728339ee9b8f, x1: 0x4b5c053a028a3e2d, x2: 0x383297f0cb25e0cb, x3: 0x25092aa793c18369}
  - name: DBVR3_ACR1 to DWVR3_ACR1
    tags: [version-specific]
    given: {a0: 0x6d92a930a3461d60, a1: 0x1ccc9e3fc0cb542a}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DBVR3_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR1
      add a0, a1, ->a0
      hl.ssrget DBVR3_ACR1, ->s2
      hl.ssrget DCCR0_ACR1, ->s3
      hl.ssrget DCVR0_ACR1, ->s4
      hl.ssrget DWCR0_ACR1, ->s5
      hl.ssrget DWVR0_ACR1, ->s6
      hl.ssrget DWCR1_ACR1, ->s7
      hl.ssrget DWVR1_ACR1, ->s8
      hl.ssrget DWCR2_ACR1, ->x0
      hl.ssrget DWVR2_ACR1, ->x1
      hl.ssrget DWCR3_ACR1, ->x2
      hl.ssrget DWVR3_ACR1, ->x3
    expect: {a0: 0xaa5d75edec02bb2e, s2: 0x6d92a930a3461d60, s3: 0x8a5f47706411718a, s4: 0xa72be5b024dcc5b4, s5: 0xc3f883efe5a819de, s6: 0xe0c5222fa6736e08, s7: 0xfd91c06f673ec232, s8: 0x1a5e5eaf280a165c, x0: 0x372afceee8d56a86, x1: 0x53f79b2ea9a0beb0, x2: 0x70c4396e6a6c12da, x3: 0x8d90d7ae2b376704}
  - name: ECSTATE of every ring
    given: {a0: 0x7d9562ea961b8b6f, a1: 0xad28ebc4afde0178}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, ECSTATE_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, ECSTATE_ACR15
      add a0, a1, ->a0
      hl.ssrget ECSTATE_ACR0, ->a6
      hl.ssrget ECSTATE_ACR1, ->a7
      hl.ssrget ECSTATE_ACR2, ->ra
      hl.ssrget ECSTATE_ACR3, ->s0
      hl.ssrget ECSTATE_ACR4, ->s1
      hl.ssrget ECSTATE_ACR5, ->s2
      hl.ssrget ECSTATE_ACR6, ->s3
      hl.ssrget ECSTATE_ACR7, ->s4
      hl.ssrget ECSTATE_ACR8, ->s5
      hl.ssrget ECSTATE_ACR9, ->s6
      hl.ssrget ECSTATE_ACR10, ->s7
      hl.ssrget ECSTATE_ACR11, ->s8
      hl.ssrget ECSTATE_ACR12, ->x0
      hl.ssrget ECSTATE_ACR13, ->x1
      hl.ssrget ECSTATE_ACR14, ->x2
      hl.ssrget ECSTATE_ACR15, ->x3
    expect: {a0: 0x50241f3593fba2ef, a6: 0x7d9562ea961b8b6f, a7: 0x2abe4eaf45f98ce7, ra: 0xd7e73a73f5d78e5f, s0: 0x85102638a5b58fd7, s1: 0x323911fd5593914f, s2: 0xdf61fdc2057192c7, s3: 0x8c8ae986b54f943f, s4: 0x39b3d54b652d95b7, s5: 0xe6dcc110150b972f, s6: 0x9405acd4c4e998a7, s7: 0x412e989974c79a1f, s8: 0xee57845e24a59b97, x0: 0x9b807022d4839d0f, x1: 0x48a95be784619e87, x2: 0xf5d247ac343f9fff, x3: 0xa2fb3370e41da177}
  - name: EVBASE of every ring
    given: {a0: 0x2459562e7d4b3181, a1: 0xf59522732f11a16e}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EVBASE_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EVBASE_ACR15
      add a0, a1, ->a0
      hl.ssrget EVBASE_ACR0, ->a6
      hl.ssrget EVBASE_ACR1, ->a7
      hl.ssrget EVBASE_ACR2, ->ra
      hl.ssrget EVBASE_ACR3, ->s0
      hl.ssrget EVBASE_ACR4, ->s1
      hl.ssrget EVBASE_ACR5, ->s2
      hl.ssrget EVBASE_ACR6, ->s3
      hl.ssrget EVBASE_ACR7, ->s4
      hl.ssrget EVBASE_ACR8, ->s5
      hl.ssrget EVBASE_ACR9, ->s6
      hl.ssrget EVBASE_ACR10, ->s7
      hl.ssrget EVBASE_ACR11, ->s8
      hl.ssrget EVBASE_ACR12, ->x0
      hl.ssrget EVBASE_ACR13, ->x1
      hl.ssrget EVBASE_ACR14, ->x2
      hl.ssrget EVBASE_ACR15, ->x3
    expect: {a0: 0x7dab7d616e654861, a6: 0x2459562e7d4b3181, a7: 0x19ee78a1ac5cd2ef, ra: 0xf839b14db6e745d, s0: 0x518bd880a8015cb, s1: 0xfaaddffb3991b739, s2: 0xf043026e68a358a7, s3: 0xe5d824e197b4fa15, s4: 0xdb6d4754c6c69b83, s5: 0xd10269c7f5d83cf1, s6: 0xc6978c3b24e9de5f, s7: 0xbc2caeae53fb7fcd, s8: 0xb1c1d121830d213b, x0: 0xa756f394b21ec2a9, x1: 0x9cec1607e1306417, x2: 0x9281387b10420585, x3: 0x88165aee3f53a6f3}
  - name: TRAPARG0 of every ring
    given: {a0: 0x304c94931baa110d, a1: 0x50b7469b723d3b0d}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, TRAPARG0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, TRAPARG0_ACR15
      add a0, a1, ->a0
      hl.ssrget TRAPARG0_ACR0, ->a6
      hl.ssrget TRAPARG0_ACR1, ->a7
      hl.ssrget TRAPARG0_ACR2, ->ra
      hl.ssrget TRAPARG0_ACR3, ->s0
      hl.ssrget TRAPARG0_ACR4, ->s1
      hl.ssrget TRAPARG0_ACR5, ->s2
      hl.ssrget TRAPARG0_ACR6, ->s3
      hl.ssrget TRAPARG0_ACR7, ->s4
      hl.ssrget TRAPARG0_ACR8, ->s5
      hl.ssrget TRAPARG0_ACR9, ->s6
      hl.ssrget TRAPARG0_ACR10, ->s7
      hl.ssrget TRAPARG0_ACR11, ->s8
      hl.ssrget TRAPARG0_ACR12, ->x0
      hl.ssrget TRAPARG0_ACR13, ->x1
      hl.ssrget TRAPARG0_ACR14, ->x2
      hl.ssrget TRAPARG0_ACR15, ->x3
    expect: {a0: 0x3bc0fe4a3f7dc1dd, a6: 0x304c94931baa110d, a7: 0x8103db2e8de74c1a, ra: 0xd1bb21ca00248727, s0: 0x227268657261c234, s1: 0x7329af00e49efd41, s2: 0xc3e0f59c56dc384e, s3: 0x14983c37c919735b, s4: 0x654f82d33b56ae68, s5: 0xb606c96ead93e975, s6: 0x6be100a1fd12482, s7: 0x577556a5920e5f8f, s8: 0xa82c9d41044b9a9c, x0: 0xf8e3e3dc7688d5a9, x1: 0x499b2a77e8c610b6, x2: 0x9a5271135b034bc3, x3: 0xeb09b7aecd4086d0}
  - name: ETEMP of every ring
    given: {a0: 0x54901c891045fbba, a1: 0x9e67b1b15f4a90ab}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, ETEMP_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP_ACR15
      add a0, a1, ->a0
      hl.ssrget ETEMP_ACR0, ->a6
      hl.ssrget ETEMP_ACR1, ->a7
      hl.ssrget ETEMP_ACR2, ->ra
      hl.ssrget ETEMP_ACR3, ->s0
      hl.ssrget ETEMP_ACR4, ->s1
      hl.ssrget ETEMP_ACR5, ->s2
      hl.ssrget ETEMP_ACR6, ->s3
      hl.ssrget ETEMP_ACR7, ->s4
      hl.ssrget ETEMP_ACR8, ->s5
      hl.ssrget ETEMP_ACR9, ->s6
      hl.ssrget ETEMP_ACR10, ->s7
      hl.ssrget ETEMP_ACR11, ->s8
      hl.ssrget ETEMP_ACR12, ->x0
      hl.ssrget ETEMP_ACR13, ->x1
      hl.ssrget ETEMP_ACR14, ->x2
      hl.ssrget ETEMP_ACR15, ->x3
    expect: {a0: 0x3b0b379f04ef066a, a6: 0x54901c891045fbba, a7: 0xf2f7ce3a6f908c65, ra: 0x915f7febcedb1d10, s0: 0x2fc7319d2e25adbb, s1: 0xce2ee34e8d703e66, s2: 0x6c9694ffecbacf11, s3: 0xafe46b14c055fbc, s4: 0xa965f862ab4ff067, s5: 0x47cdaa140a9a8112, s6: 0xe6355bc569e511bd, s7: 0x849d0d76c92fa268, s8: 0x2304bf28287a3313, x0: 0xc16c70d987c4c3be, x1: 0x5fd4228ae70f5469, x2: 0xfe3bd43c4659e514, x3: 0x9ca385eda5a475bf}
  - name: ETEMP0 of every ring
    given: {a0: 0xe14dbb7b818d8134, a1: 0xaa6b9cd98a21245d}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, ETEMP0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, ETEMP0_ACR15
      add a0, a1, ->a0
      hl.ssrget ETEMP0_ACR0, ->a6
      hl.ssrget ETEMP0_ACR1, ->a7
      hl.ssrget ETEMP0_ACR2, ->ra
      hl.ssrget ETEMP0_ACR3, ->s0
      hl.ssrget ETEMP0_ACR4, ->s1
      hl.ssrget ETEMP0_ACR5, ->s2
      hl.ssrget ETEMP0_ACR6, ->s3
      hl.ssrget ETEMP0_ACR7, ->s4
      hl.ssrget ETEMP0_ACR8, ->s5
      hl.ssrget ETEMP0_ACR9, ->s6
      hl.ssrget ETEMP0_ACR10, ->s7
      hl.ssrget ETEMP0_ACR11, ->s8
      hl.ssrget ETEMP0_ACR12, ->x0
      hl.ssrget ETEMP0_ACR13, ->x1
      hl.ssrget ETEMP0_ACR14, ->x2
      hl.ssrget ETEMP0_ACR15, ->x3
    expect: {a0: 0x88078914239fc704, a6: 0xe14dbb7b818d8134, a7: 0x8bb958550baea591, ra: 0x3624f52e95cfc9ee, s0: 0xe09092081ff0ee4b, s1: 0x8afc2ee1aa1212a8, s2: 0x3567cbbb34333705, s3: 0xdfd36894be545b62, s4: 0x8a3f056e48757fbf, s5: 0x34aaa247d296a41c, s6: 0xdf163f215cb7c879, s7: 0x8981dbfae6d8ecd6, s8: 0x33ed78d470fa1133, x0: 0xde5915adfb1b3590, x1: 0x88c4b287853c59ed, x2: 0x33304f610f5d7e4a, x3: 0xdd9bec3a997ea2a7}
  - name: ECONFIG of every ring
    given: {a0: 0xaf62a3af13202d2b, a1: 0x58cbb526c6ba9ffa}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, ECONFIG_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, ECONFIG_ACR15
      add a0, a1, ->a0
      hl.ssrget ECONFIG_ACR0, ->a6
      hl.ssrget ECONFIG_ACR1, ->a7
      hl.ssrget ECONFIG_ACR2, ->ra
      hl.ssrget ECONFIG_ACR3, ->s0
      hl.ssrget ECONFIG_ACR4, ->s1
      hl.ssrget ECONFIG_ACR5, ->s2
      hl.ssrget ECONFIG_ACR6, ->s3
      hl.ssrget ECONFIG_ACR7, ->s4
      hl.ssrget ECONFIG_ACR8, ->s5
      hl.ssrget ECONFIG_ACR9, ->s6
      hl.ssrget ECONFIG_ACR10, ->s7
      hl.ssrget ECONFIG_ACR11, ->s8
      hl.ssrget ECONFIG_ACR12, ->x0
      hl.ssrget ECONFIG_ACR13, ->x1
      hl.ssrget ECONFIG_ACR14, ->x2
      hl.ssrget ECONFIG_ACR15, ->x3
    expect: {a0: 0x3c1df61b7eca2ccb, a6: 0xaf62a3af13202d2b, a7: 0x82e58d5d9dacd25, ra: 0x60fa0dfca0956d1f, s0: 0xb9c5c32367500d19, s1: 0x1291784a2e0aad13, s2: 0x6b5d2d70f4c54d0d, s3: 0xc428e297bb7fed07, s4: 0x1cf497be823a8d01, s5: 0x75c04ce548f52cfb, s6: 0xce8c020c0fafccf5, s7: 0x2757b732d66a6cef, s8: 0x80236c599d250ce9, x0: 0xd8ef218063dface3, x1: 0x31bad6a72a9a4cdd, x2: 0x8a868bcdf154ecd7, x3: 0xe35240f4b80f8cd1}
  - name: TIMER_TIMECMP of every ring
    given: {a0: 0x4b26cbfc21242ebb, a1: 0x4138859041a03cb5}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, TIMER_TIMECMP_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, TIMER_TIMECMP_ACR15
      add a0, a1, ->a0
      hl.ssrget TIMER_TIMECMP_ACR0, ->a6
      hl.ssrget TIMER_TIMECMP_ACR1, ->a7
      hl.ssrget TIMER_TIMECMP_ACR2, ->ra
      hl.ssrget TIMER_TIMECMP_ACR3, ->s0
      hl.ssrget TIMER_TIMECMP_ACR4, ->s1
      hl.ssrget TIMER_TIMECMP_ACR5, ->s2
      hl.ssrget TIMER_TIMECMP_ACR6, ->s3
      hl.ssrget TIMER_TIMECMP_ACR7, ->s4
      hl.ssrget TIMER_TIMECMP_ACR8, ->s5
      hl.ssrget TIMER_TIMECMP_ACR9, ->s6
      hl.ssrget TIMER_TIMECMP_ACR10, ->s7
      hl.ssrget TIMER_TIMECMP_ACR11, ->s8
      hl.ssrget TIMER_TIMECMP_ACR12, ->x0
      hl.ssrget TIMER_TIMECMP_ACR13, ->x1
      hl.ssrget TIMER_TIMECMP_ACR14, ->x2
      hl.ssrget TIMER_TIMECMP_ACR15, ->x3
    expect: {a0: 0x5eaf25003b27fa0b, a6: 0x4b26cbfc21242ebb, a7: 0x8c5f518c62c46b70, ra: 0xcd97d71ca464a825, s0: 0xed05cace604e4da, s1: 0x5008e23d27a5218f, s2: 0x914167cd69455e44, s3: 0xd279ed5daae59af9, s4: 0x13b272edec85d7ae, s5: 0x54eaf87e2e261463, s6: 0x96237e0e6fc65118, s7: 0xd75c039eb1668dcd, s8: 0x1894892ef306ca82, x0: 0x59cd0ebf34a70737, x1: 0x9b05944f764743ec, x2: 0xdc3e19dfb7e780a1, x3: 0x1d769f6ff987bd56}
  - name: XBINFO of every ring
    tags: [version-specific]
    given: {a0: 0x472ab625119685b8, a1: 0x5dccc32cc8389189}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, XBINFO_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, XBINFO_ACR15
      add a0, a1, ->a0
      hl.ssrget XBINFO_ACR0, ->a6
      hl.ssrget XBINFO_ACR1, ->a7
      hl.ssrget XBINFO_ACR2, ->ra
      hl.ssrget XBINFO_ACR3, ->s0
      hl.ssrget XBINFO_ACR4, ->s1
      hl.ssrget XBINFO_ACR5, ->s2
      hl.ssrget XBINFO_ACR6, ->s3
      hl.ssrget XBINFO_ACR7, ->s4
      hl.ssrget XBINFO_ACR8, ->s5
      hl.ssrget XBINFO_ACR9, ->s6
      hl.ssrget XBINFO_ACR10, ->s7
      hl.ssrget XBINFO_ACR11, ->s8
      hl.ssrget XBINFO_ACR12, ->x0
      hl.ssrget XBINFO_ACR13, ->x1
      hl.ssrget XBINFO_ACR14, ->x2
      hl.ssrget XBINFO_ACR15, ->x3
    expect: {a0: 0x23f6e8f1951f9e48, a6: 0x472ab625119685b8, a7: 0xa4f77951d9cf1741, ra: 0x2c43c7ea207a8ca, s0: 0x6090ffab6a403a53, s1: 0xbe5dc2d83278cbdc, s2: 0x1c2a8604fab15d65, s3: 0x79f74931c2e9eeee, s4: 0xd7c40c5e8b228077, s5: 0x3590cf8b535b1200, s6: 0x935d92b81b93a389, s7: 0xf12a55e4e3cc3512, s8: 0x4ef71911ac04c69b, x0: 0xacc3dc3e743d5824, x1: 0xa909f6b3c75e9ad, x2: 0x685d629804ae7b36, x3: 0xc62a25c4cce70cbf}
  - name: ACR_PARAM of every ring
    tags: [version-specific]
    given: {a0: 0xa794651e07792995, a1: 0x654eaffba867e429}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, ACR_PARAM_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, ACR_PARAM_ACR15
      add a0, a1, ->a0
      hl.ssrget ACR_PARAM_ACR0, ->a6
      hl.ssrget ACR_PARAM_ACR1, ->a7
      hl.ssrget ACR_PARAM_ACR2, ->ra
      hl.ssrget ACR_PARAM_ACR3, ->s0
      hl.ssrget ACR_PARAM_ACR4, ->s1
      hl.ssrget ACR_PARAM_ACR5, ->s2
      hl.ssrget ACR_PARAM_ACR6, ->s3
      hl.ssrget ACR_PARAM_ACR7, ->s4
      hl.ssrget ACR_PARAM_ACR8, ->s5
      hl.ssrget ACR_PARAM_ACR9, ->s6
      hl.ssrget ACR_PARAM_ACR10, ->s7
      hl.ssrget ACR_PARAM_ACR11, ->s8
      hl.ssrget ACR_PARAM_ACR12, ->x0
      hl.ssrget ACR_PARAM_ACR13, ->x1
      hl.ssrget ACR_PARAM_ACR14, ->x2
      hl.ssrget ACR_PARAM_ACR15, ->x3
    expect: {a0: 0xfc7f64d88df76c25, a6: 0xa794651e07792995, a7: 0xce31519afe10dbe, ra: 0x7231c5155848f1e7, s0: 0xd780751100b0d610, s1: 0x3ccf250ca918ba39, s2: 0xa21dd50851809e62, s3: 0x76c8503f9e8828b, s4: 0x6cbb34ffa25066b4, s5: 0xd209e4fb4ab84add, s6: 0x375894f6f3202f06, s7: 0x9ca744f29b88132f, s8: 0x1f5f4ee43eff758, x0: 0x6744a4e9ec57db81, x1: 0xcc9354e594bfbfaa, x2: 0x31e204e13d27a3d3, x3: 0x9730b4dce58f87fc}
  - name: EBARG0 of every ring
    given: {a0: 0x6435e8b7b8ef5987, a1: 0xbf094c9ff753fb4}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG0_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG0_ACR0, ->a6
      hl.ssrget EBARG0_ACR1, ->a7
      hl.ssrget EBARG0_ACR2, ->ra
      hl.ssrget EBARG0_ACR3, ->s0
      hl.ssrget EBARG0_ACR4, ->s1
      hl.ssrget EBARG0_ACR5, ->s2
      hl.ssrget EBARG0_ACR6, ->s3
      hl.ssrget EBARG0_ACR7, ->s4
      hl.ssrget EBARG0_ACR8, ->s5
      hl.ssrget EBARG0_ACR9, ->s6
      hl.ssrget EBARG0_ACR10, ->s7
      hl.ssrget EBARG0_ACR11, ->s8
      hl.ssrget EBARG0_ACR12, ->x0
      hl.ssrget EBARG0_ACR13, ->x1
      hl.ssrget EBARG0_ACR14, ->x2
      hl.ssrget EBARG0_ACR15, ->x3
    expect: {a0: 0x233f3557b04354c7, a6: 0x6435e8b7b8ef5987, a7: 0x70267d81b864993b, ra: 0x7c17124bb7d9d8ef, s0: 0x8807a715b74f18a3, s1: 0x93f83bdfb6c45857, s2: 0x9fe8d0a9b639980b, s3: 0xabd96573b5aed7bf, s4: 0xb7c9fa3db5241773, s5: 0xc3ba8f07b4995727, s6: 0xcfab23d1b40e96db, s7: 0xdb9bb89bb383d68f, s8: 0xe78c4d65b2f91643, x0: 0xf37ce22fb26e55f7, x1: 0xff6d76f9b1e395ab, x2: 0xb5e0bc3b158d55f, x3: 0x174ea08db0ce1513}
  - name: EBARG_BPC_CUR of every ring
    given: {a0: 0x996a4f4227a905bc, a1: 0xeb2d34c901ef14a7}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_BPC_CUR_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_CUR_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_BPC_CUR_ACR0, ->a6
      hl.ssrget EBARG_BPC_CUR_ACR1, ->a7
      hl.ssrget EBARG_BPC_CUR_ACR2, ->ra
      hl.ssrget EBARG_BPC_CUR_ACR3, ->s0
      hl.ssrget EBARG_BPC_CUR_ACR4, ->s1
      hl.ssrget EBARG_BPC_CUR_ACR5, ->s2
      hl.ssrget EBARG_BPC_CUR_ACR6, ->s3
      hl.ssrget EBARG_BPC_CUR_ACR7, ->s4
      hl.ssrget EBARG_BPC_CUR_ACR8, ->s5
      hl.ssrget EBARG_BPC_CUR_ACR9, ->s6
      hl.ssrget EBARG_BPC_CUR_ACR10, ->s7
      hl.ssrget EBARG_BPC_CUR_ACR11, ->s8
      hl.ssrget EBARG_BPC_CUR_ACR12, ->x0
      hl.ssrget EBARG_BPC_CUR_ACR13, ->x1
      hl.ssrget EBARG_BPC_CUR_ACR14, ->x2
      hl.ssrget EBARG_BPC_CUR_ACR15, ->x3
    expect: {a0: 0x4c3d9bd2469a502c, a6: 0x996a4f4227a905bc, a7: 0x8497840b29981a63, ra: 0x6fc4b8d42b872f0a, s0: 0x5af1ed9d2d7643b1, s1: 0x461f22662f655858, s2: 0x314c572f31546cff, s3: 0x1c798bf8334381a6, s4: 0x7a6c0c13532964d, s5: 0xf2d3f58a3721aaf4, s6: 0xde012a533910bf9b, s7: 0xc92e5f1c3affd442, s8: 0xb45b93e53ceee8e9, x0: 0x9f88c8ae3eddfd90, x1: 0x8ab5fd7740cd1237, x2: 0x75e3324042bc26de, x3: 0x6110670944ab3b85}
  - name: EBARG_BPC_TGT of every ring
    given: {a0: 0xdacb88316c4b8780, a1: 0xcab7861dda5858a2}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_BPC_TGT_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_BPC_TGT_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_BPC_TGT_ACR0, ->a6
      hl.ssrget EBARG_BPC_TGT_ACR1, ->a7
      hl.ssrget EBARG_BPC_TGT_ACR2, ->ra
      hl.ssrget EBARG_BPC_TGT_ACR3, ->s0
      hl.ssrget EBARG_BPC_TGT_ACR4, ->s1
      hl.ssrget EBARG_BPC_TGT_ACR5, ->s2
      hl.ssrget EBARG_BPC_TGT_ACR6, ->s3
      hl.ssrget EBARG_BPC_TGT_ACR7, ->s4
      hl.ssrget EBARG_BPC_TGT_ACR8, ->s5
      hl.ssrget EBARG_BPC_TGT_ACR9, ->s6
      hl.ssrget EBARG_BPC_TGT_ACR10, ->s7
      hl.ssrget EBARG_BPC_TGT_ACR11, ->s8
      hl.ssrget EBARG_BPC_TGT_ACR12, ->x0
      hl.ssrget EBARG_BPC_TGT_ACR13, ->x1
      hl.ssrget EBARG_BPC_TGT_ACR14, ->x2
      hl.ssrget EBARG_BPC_TGT_ACR15, ->x3
    expect: {a0: 0x8643ea0f11d111a0, a6: 0xdacb88316c4b8780, a7: 0xa5830e4f46a3e022, ra: 0x703a946d20fc38c4, s0: 0x3af21a8afb549166, s1: 0x5a9a0a8d5acea08, s2: 0xd06126c6b00542aa, s3: 0x9b18ace48a5d9b4c, s4: 0x65d0330264b5f3ee, s5: 0x3087b9203f0e4c90, s6: 0xfb3f3f3e1966a532, s7: 0xc5f6c55bf3befdd4, s8: 0x90ae4b79ce175676, x0: 0x5b65d197a86faf18, x1: 0x261d57b582c807ba, x2: 0xf0d4ddd35d20605c, x3: 0xbb8c63f13778b8fe}
  - name: EBARG_TPC of every ring
    given: {a0: 0xe1865f94c0686ae0, a1: 0xbcb70986ee0fae0e}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_TPC_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPC_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_TPC_ACR0, ->a6
      hl.ssrget EBARG_TPC_ACR1, ->a7
      hl.ssrget EBARG_TPC_ACR2, ->ra
      hl.ssrget EBARG_TPC_ACR3, ->s0
      hl.ssrget EBARG_TPC_ACR4, ->s1
      hl.ssrget EBARG_TPC_ACR5, ->s2
      hl.ssrget EBARG_TPC_ACR6, ->s3
      hl.ssrget EBARG_TPC_ACR7, ->s4
      hl.ssrget EBARG_TPC_ACR8, ->s5
      hl.ssrget EBARG_TPC_ACR9, ->s6
      hl.ssrget EBARG_TPC_ACR10, ->s7
      hl.ssrget EBARG_TPC_ACR11, ->s8
      hl.ssrget EBARG_TPC_ACR12, ->x0
      hl.ssrget EBARG_TPC_ACR13, ->x1
      hl.ssrget EBARG_TPC_ACR14, ->x2
      hl.ssrget EBARG_TPC_ACR15, ->x3
    expect: {a0: 0xacf6f803a1634bc0, a6: 0xe1865f94c0686ae0, a7: 0x9e3d691bae7818ee, ra: 0x5af472a29c87c6fc, s0: 0x17ab7c298a97750a, s1: 0xd46285b078a72318, s2: 0x91198f3766b6d126, s3: 0x4dd098be54c67f34, s4: 0xa87a24542d62d42, s5: 0xc73eabcc30e5db50, s6: 0x83f5b5531ef5895e, s7: 0x40acbeda0d05376c, s8: 0xfd63c860fb14e57a, x0: 0xba1ad1e7e9249388, x1: 0x76d1db6ed7344196, x2: 0x3388e4f5c543efa4, x3: 0xf03fee7cb3539db2}
  - name: EBARG_LRA of every ring
    given: {a0: 0xa2ae56fa97f11e9a, a1: 0x6b2c443c22bba6d9}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_LRA_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LRA_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_LRA_ACR0, ->a6
      hl.ssrget EBARG_LRA_ACR1, ->a7
      hl.ssrget EBARG_LRA_ACR2, ->ra
      hl.ssrget EBARG_LRA_ACR3, ->s0
      hl.ssrget EBARG_LRA_ACR4, ->s1
      hl.ssrget EBARG_LRA_ACR5, ->s2
      hl.ssrget EBARG_LRA_ACR6, ->s3
      hl.ssrget EBARG_LRA_ACR7, ->s4
      hl.ssrget EBARG_LRA_ACR8, ->s5
      hl.ssrget EBARG_LRA_ACR9, ->s6
      hl.ssrget EBARG_LRA_ACR10, ->s7
      hl.ssrget EBARG_LRA_ACR11, ->s8
      hl.ssrget EBARG_LRA_ACR12, ->x0
      hl.ssrget EBARG_LRA_ACR13, ->x1
      hl.ssrget EBARG_LRA_ACR14, ->x2
      hl.ssrget EBARG_LRA_ACR15, ->x3
    expect: {a0: 0x55729abcc3ab8c2a, a6: 0xa2ae56fa97f11e9a, a7: 0xdda9b36baacc573, ra: 0x7906df72dd686c4c, s0: 0xe43323af00241325, s1: 0x4f5f67eb22dfb9fe, s2: 0xba8bac27459b60d7, s3: 0x25b7f063685707b0, s4: 0x90e4349f8b12ae89, s5: 0xfc1078dbadce5562, s6: 0x673cbd17d089fc3b, s7: 0xd2690153f345a314, s8: 0x3d954590160149ed, x0: 0xa8c189cc38bcf0c6, x1: 0x13edce085b78979f, x2: 0x7f1a12447e343e78, x3: 0xea465680a0efe551}
  - name: EBARG_TQ0 of every ring
    given: {a0: 0x9d13088011114aaa, a1: 0xc3367891d8ef3f9f}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_TQ0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ0_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_TQ0_ACR0, ->a6
      hl.ssrget EBARG_TQ0_ACR1, ->a7
      hl.ssrget EBARG_TQ0_ACR2, ->ra
      hl.ssrget EBARG_TQ0_ACR3, ->s0
      hl.ssrget EBARG_TQ0_ACR4, ->s1
      hl.ssrget EBARG_TQ0_ACR5, ->s2
      hl.ssrget EBARG_TQ0_ACR6, ->s3
      hl.ssrget EBARG_TQ0_ACR7, ->s4
      hl.ssrget EBARG_TQ0_ACR8, ->s5
      hl.ssrget EBARG_TQ0_ACR9, ->s6
      hl.ssrget EBARG_TQ0_ACR10, ->s7
      hl.ssrget EBARG_TQ0_ACR11, ->s8
      hl.ssrget EBARG_TQ0_ACR12, ->x0
      hl.ssrget EBARG_TQ0_ACR13, ->x1
      hl.ssrget EBARG_TQ0_ACR14, ->x2
      hl.ssrget EBARG_TQ0_ACR15, ->x3
    expect: {a0: 0xd07a919da005449a, a6: 0x9d13088011114aaa, a7: 0x60498111ea008a49, ra: 0x237ff9a3c2efc9e8, s0: 0xe6b672359bdf0987, s1: 0xa9eceac774ce4926, s2: 0x6d2363594dbd88c5, s3: 0x3059dbeb26acc864, s4: 0xf390547cff9c0803, s5: 0xb6c6cd0ed88b47a2, s6: 0x79fd45a0b17a8741, s7: 0x3d33be328a69c6e0, s8: 0x6a36c46359067f, x0: 0xc3a0af563c48461e, x1: 0x86d727e8153785bd, x2: 0x4a0da079ee26c55c, x3: 0xd44190bc71604fb}
  - name: EBARG_TQ1 of every ring
    given: {a0: 0x4f38388b073e14a4, a1: 0xd69b16cafa0fbc47}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_TQ1_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ1_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ1_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ1_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ1_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ1_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ1_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ1_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ1_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ1_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ1_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ1_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ1_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ1_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ1_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ1_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_TQ1_ACR0, ->a6
      hl.ssrget EBARG_TQ1_ACR1, ->a7
      hl.ssrget EBARG_TQ1_ACR2, ->ra
      hl.ssrget EBARG_TQ1_ACR3, ->s0
      hl.ssrget EBARG_TQ1_ACR4, ->s1
      hl.ssrget EBARG_TQ1_ACR5, ->s2
      hl.ssrget EBARG_TQ1_ACR6, ->s3
      hl.ssrget EBARG_TQ1_ACR7, ->s4
      hl.ssrget EBARG_TQ1_ACR8, ->s5
      hl.ssrget EBARG_TQ1_ACR9, ->s6
      hl.ssrget EBARG_TQ1_ACR10, ->s7
      hl.ssrget EBARG_TQ1_ACR11, ->s8
      hl.ssrget EBARG_TQ1_ACR12, ->x0
      hl.ssrget EBARG_TQ1_ACR13, ->x1
      hl.ssrget EBARG_TQ1_ACR14, ->x2
      hl.ssrget EBARG_TQ1_ACR15, ->x3
    expect: {a0: 0xb8e9a53aa839d914, a6: 0x4f38388b073e14a4, a7: 0x25d34f56014dd0eb, ra: 0xfc6e6620fb5d8d32, s0: 0xd3097cebf56d4979, s1: 0xa9a493b6ef7d05c0, s2: 0x803faa81e98cc207, s3: 0x56dac14ce39c7e4e, s4: 0x2d75d817ddac3a95, s5: 0x410eee2d7bbf6dc, s6: 0xdaac05add1cbb323, s7: 0xb1471c78cbdb6f6a, s8: 0x87e23343c5eb2bb1, x0: 0x5e7d4a0ebffae7f8, x1: 0x351860d9ba0aa43f, x2: 0xbb377a4b41a6086, x3: 0xe24e8e6fae2a1ccd}
  - name: EBARG_TQ2 of every ring
    given: {a0: 0x46aadea7063a9b8b, a1: 0xf06f0983e75fc678}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_TQ2_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ2_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_TQ2_ACR0, ->a6
      hl.ssrget EBARG_TQ2_ACR1, ->a7
      hl.ssrget EBARG_TQ2_ACR2, ->ra
      hl.ssrget EBARG_TQ2_ACR3, ->s0
      hl.ssrget EBARG_TQ2_ACR4, ->s1
      hl.ssrget EBARG_TQ2_ACR5, ->s2
      hl.ssrget EBARG_TQ2_ACR6, ->s3
      hl.ssrget EBARG_TQ2_ACR7, ->s4
      hl.ssrget EBARG_TQ2_ACR8, ->s5
      hl.ssrget EBARG_TQ2_ACR9, ->s6
      hl.ssrget EBARG_TQ2_ACR10, ->s7
      hl.ssrget EBARG_TQ2_ACR11, ->s8
      hl.ssrget EBARG_TQ2_ACR12, ->x0
      hl.ssrget EBARG_TQ2_ACR13, ->x1
      hl.ssrget EBARG_TQ2_ACR14, ->x2
      hl.ssrget EBARG_TQ2_ACR15, ->x3
    expect: {a0: 0x4d9b76e57c37030b, a6: 0x46aadea7063a9b8b, a7: 0x3719e82aed9a6203, ra: 0x2788f1aed4fa287b, s0: 0x17f7fb32bc59eef3, s1: 0x86704b6a3b9b56b, s2: 0xf8d60e3a8b197be3, s3: 0xe94517be7279425b, s4: 0xd9b4214259d908d3, s5: 0xca232ac64138cf4b, s6: 0xba92344a289895c3, s7: 0xab013dce0ff85c3b, s8: 0x9b704751f75822b3, x0: 0x8bdf50d5deb7e92b, x1: 0x7c4e5a59c617afa3, x2: 0x6cbd63ddad77761b, x3: 0x5d2c6d6194d73c93}
  - name: EBARG_TQ3 of every ring
    given: {a0: 0xa3a6dfd0aed488c0, a1: 0x8c23cded9e1dd806}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_TQ3_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TQ3_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_TQ3_ACR0, ->a6
      hl.ssrget EBARG_TQ3_ACR1, ->a7
      hl.ssrget EBARG_TQ3_ACR2, ->ra
      hl.ssrget EBARG_TQ3_ACR3, ->s0
      hl.ssrget EBARG_TQ3_ACR4, ->s1
      hl.ssrget EBARG_TQ3_ACR5, ->s2
      hl.ssrget EBARG_TQ3_ACR6, ->s3
      hl.ssrget EBARG_TQ3_ACR7, ->s4
      hl.ssrget EBARG_TQ3_ACR8, ->s5
      hl.ssrget EBARG_TQ3_ACR9, ->s6
      hl.ssrget EBARG_TQ3_ACR10, ->s7
      hl.ssrget EBARG_TQ3_ACR11, ->s8
      hl.ssrget EBARG_TQ3_ACR12, ->x0
      hl.ssrget EBARG_TQ3_ACR13, ->x1
      hl.ssrget EBARG_TQ3_ACR14, ->x2
      hl.ssrget EBARG_TQ3_ACR15, ->x3
    expect: {a0: 0x65e3beaa90b20920, a6: 0xa3a6dfd0aed488c0, a7: 0x2fcaadbe4cf260c6, ra: 0xbbee7babeb1038cc, s0: 0x48124999892e10d2, s1: 0xd4361787274be8d8, s2: 0x6059e574c569c0de, s3: 0xec7db362638798e4, s4: 0x78a1815001a570ea, s5: 0x4c54f3d9fc348f0, s6: 0x90e91d2b3de120f6, s7: 0x1d0ceb18dbfef8fc, s8: 0xa930b9067a1cd102, x0: 0x355486f4183aa908, x1: 0xc17854e1b658810e, x2: 0x4d9c22cf54765914, x3: 0xd9bff0bcf294311a}
  - name: EBARG_UQ0 of every ring
    given: {a0: 0x40da10c43d456eb8, a1: 0xf4c3b3e2696cd9a1}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_UQ0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ0_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_UQ0_ACR0, ->a6
      hl.ssrget EBARG_UQ0_ACR1, ->a7
      hl.ssrget EBARG_UQ0_ACR2, ->ra
      hl.ssrget EBARG_UQ0_ACR3, ->s0
      hl.ssrget EBARG_UQ0_ACR4, ->s1
      hl.ssrget EBARG_UQ0_ACR5, ->s2
      hl.ssrget EBARG_UQ0_ACR6, ->s3
      hl.ssrget EBARG_UQ0_ACR7, ->s4
      hl.ssrget EBARG_UQ0_ACR8, ->s5
      hl.ssrget EBARG_UQ0_ACR9, ->s6
      hl.ssrget EBARG_UQ0_ACR10, ->s7
      hl.ssrget EBARG_UQ0_ACR11, ->s8
      hl.ssrget EBARG_UQ0_ACR12, ->x0
      hl.ssrget EBARG_UQ0_ACR13, ->x1
      hl.ssrget EBARG_UQ0_ACR14, ->x2
      hl.ssrget EBARG_UQ0_ACR15, ->x3
    expect: {a0: 0x8d154eead41308c8, a6: 0x40da10c43d456eb8, a7: 0x359dc4a6a6b24859, ra: 0x2a617889101f21fa, s0: 0x1f252c6b798bfb9b, s1: 0x13e8e04de2f8d53c, s2: 0x8ac94304c65aedd, s3: 0xfd704812b5d2887e, s4: 0xf233fbf51f3f621f, s5: 0xe6f7afd788ac3bc0, s6: 0xdbbb63b9f2191561, s7: 0xd07f179c5b85ef02, s8: 0xc542cb7ec4f2c8a3, x0: 0xba067f612e5fa244, x1: 0xaeca334397cc7be5, x2: 0xa38de72601395586, x3: 0x98519b086aa62f27}
  - name: EBARG_UQ1 of every ring
    given: {a0: 0xdb634c8762992a8d, a1: 0x393803350074768f}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_UQ1_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ1_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_UQ1_ACR0, ->a6
      hl.ssrget EBARG_UQ1_ACR1, ->a7
      hl.ssrget EBARG_UQ1_ACR2, ->ra
      hl.ssrget EBARG_UQ1_ACR3, ->s0
      hl.ssrget EBARG_UQ1_ACR4, ->s1
      hl.ssrget EBARG_UQ1_ACR5, ->s2
      hl.ssrget EBARG_UQ1_ACR6, ->s3
      hl.ssrget EBARG_UQ1_ACR7, ->s4
      hl.ssrget EBARG_UQ1_ACR8, ->s5
      hl.ssrget EBARG_UQ1_ACR9, ->s6
      hl.ssrget EBARG_UQ1_ACR10, ->s7
      hl.ssrget EBARG_UQ1_ACR11, ->s8
      hl.ssrget EBARG_UQ1_ACR12, ->x0
      hl.ssrget EBARG_UQ1_ACR13, ->x1
      hl.ssrget EBARG_UQ1_ACR14, ->x2
      hl.ssrget EBARG_UQ1_ACR15, ->x3
    expect: {a0: 0x6ee37fd769e0937d, a6: 0xdb634c8762992a8d, a7: 0x149b4fbc630da11c, ra: 0x4dd352f1638217ab, s0: 0x870b562663f68e3a, s1: 0xc043595b646b04c9, s2: 0xf97b5c9064df7b58, s3: 0x32b35fc56553f1e7, s4: 0x6beb62fa65c86876, s5: 0xa523662f663cdf05, s6: 0xde5b696466b15594, s7: 0x17936c996725cc23, s8: 0x50cb6fce679a42b2, x0: 0x8a037303680eb941, x1: 0xc33b763868832fd0, x2: 0xfc73796d68f7a65f, x3: 0x35ab7ca2696c1cee}
  - name: EBARG_UQ2 of every ring
    given: {a0: 0x6e8b7bdb2044ada3, a1: 0x14a47d8491ebcdd4}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_UQ2_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ2_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_UQ2_ACR0, ->a6
      hl.ssrget EBARG_UQ2_ACR1, ->a7
      hl.ssrget EBARG_UQ2_ACR2, ->ra
      hl.ssrget EBARG_UQ2_ACR3, ->s0
      hl.ssrget EBARG_UQ2_ACR4, ->s1
      hl.ssrget EBARG_UQ2_ACR5, ->s2
      hl.ssrget EBARG_UQ2_ACR6, ->s3
      hl.ssrget EBARG_UQ2_ACR7, ->s4
      hl.ssrget EBARG_UQ2_ACR8, ->s5
      hl.ssrget EBARG_UQ2_ACR9, ->s6
      hl.ssrget EBARG_UQ2_ACR10, ->s7
      hl.ssrget EBARG_UQ2_ACR11, ->s8
      hl.ssrget EBARG_UQ2_ACR12, ->x0
      hl.ssrget EBARG_UQ2_ACR13, ->x1
      hl.ssrget EBARG_UQ2_ACR14, ->x2
      hl.ssrget EBARG_UQ2_ACR15, ->x3
    expect: {a0: 0xb8d354243f018ae3, a6: 0x6e8b7bdb2044ada3, a7: 0x832ff95fb2307b77, ra: 0x97d476e4441c494b, s0: 0xac78f468d608171f, s1: 0xc11d71ed67f3e4f3, s2: 0xd5c1ef71f9dfb2c7, s3: 0xea666cf68bcb809b, s4: 0xff0aea7b1db74e6f, s5: 0x13af67ffafa31c43, s6: 0x2853e584418eea17, s7: 0x3cf86308d37ab7eb, s8: 0x519ce08d656685bf, x0: 0x66415e11f7525393, x1: 0x7ae5db96893e2167, x2: 0x8f8a591b1b29ef3b, x3: 0xa42ed69fad15bd0f}
  - name: EBARG_UQ3 of every ring
    given: {a0: 0x2892d92833940800, a1: 0xc2b4f8baa4021e32}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_UQ3_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_UQ3_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_UQ3_ACR0, ->a6
      hl.ssrget EBARG_UQ3_ACR1, ->a7
      hl.ssrget EBARG_UQ3_ACR2, ->ra
      hl.ssrget EBARG_UQ3_ACR3, ->s0
      hl.ssrget EBARG_UQ3_ACR4, ->s1
      hl.ssrget EBARG_UQ3_ACR5, ->s2
      hl.ssrget EBARG_UQ3_ACR6, ->s3
      hl.ssrget EBARG_UQ3_ACR7, ->s4
      hl.ssrget EBARG_UQ3_ACR8, ->s5
      hl.ssrget EBARG_UQ3_ACR9, ->s6
      hl.ssrget EBARG_UQ3_ACR10, ->s7
      hl.ssrget EBARG_UQ3_ACR11, ->s8
      hl.ssrget EBARG_UQ3_ACR12, ->x0
      hl.ssrget EBARG_UQ3_ACR13, ->x1
      hl.ssrget EBARG_UQ3_ACR14, ->x2
      hl.ssrget EBARG_UQ3_ACR15, ->x3
    expect: {a0: 0x53e264d273b5eb20, a6: 0x2892d92833940800, a7: 0xeb47d1e2d7962632, ra: 0xadfcca9d7b984464, s0: 0x70b1c3581f9a6296, s1: 0x3366bc12c39c80c8, s2: 0xf61bb4cd679e9efa, s3: 0xb8d0ad880ba0bd2c, s4: 0x7b85a642afa2db5e, s5: 0x3e3a9efd53a4f990, s6: 0xef97b7f7a717c2, s7: 0xc3a490729ba935f4, s8: 0x8659892d3fab5426, x0: 0x490e81e7e3ad7258, x1: 0xbc37aa287af908a, x2: 0xce78735d2bb1aebc, x3: 0x912d6c17cfb3ccee}
  - name: EBARG_LB of every ring
    given: {a0: 0x3c2dcad3989c8cdf, a1: 0xc7a6b2bbd8525d4d}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_LB_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LB_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_LB_ACR0, ->a6
      hl.ssrget EBARG_LB_ACR1, ->a7
      hl.ssrget EBARG_LB_ACR2, ->ra
      hl.ssrget EBARG_LB_ACR3, ->s0
      hl.ssrget EBARG_LB_ACR4, ->s1
      hl.ssrget EBARG_LB_ACR5, ->s2
      hl.ssrget EBARG_LB_ACR6, ->s3
      hl.ssrget EBARG_LB_ACR7, ->s4
      hl.ssrget EBARG_LB_ACR8, ->s5
      hl.ssrget EBARG_LB_ACR9, ->s6
      hl.ssrget EBARG_LB_ACR10, ->s7
      hl.ssrget EBARG_LB_ACR11, ->s8
      hl.ssrget EBARG_LB_ACR12, ->x0
      hl.ssrget EBARG_LB_ACR13, ->x1
      hl.ssrget EBARG_LB_ACR14, ->x2
      hl.ssrget EBARG_LB_ACR15, ->x3
    expect: {a0: 0xb698f6911dc261af, a6: 0x3c2dcad3989c8cdf, a7: 0x3d47d8f70eeea2c, ra: 0xcb7b304b49414779, s0: 0x9321e3072193a4c6, s1: 0x5ac895c2f9e60213, s2: 0x226f487ed2385f60, s3: 0xea15fb3aaa8abcad, s4: 0xb1bcadf682dd19fa, s5: 0x796360b25b2f7747, s6: 0x410a136e3381d494, s7: 0x8b0c62a0bd431e1, s8: 0xd05778e5e4268f2e, x0: 0x97fe2ba1bc78ec7b, x1: 0x5fa4de5d94cb49c8, x2: 0x274b91196d1da715, x3: 0xeef243d545700462}
  - name: EBARG_LC of every ring
    given: {a0: 0x99e18eaf9d7dec99, a1: 0xfad009bbae2ee8ee}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_LC_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_LC_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_LC_ACR0, ->a6
      hl.ssrget EBARG_LC_ACR1, ->a7
      hl.ssrget EBARG_LC_ACR2, ->ra
      hl.ssrget EBARG_LC_ACR3, ->s0
      hl.ssrget EBARG_LC_ACR4, ->s1
      hl.ssrget EBARG_LC_ACR5, ->s2
      hl.ssrget EBARG_LC_ACR6, ->s3
      hl.ssrget EBARG_LC_ACR7, ->s4
      hl.ssrget EBARG_LC_ACR8, ->s5
      hl.ssrget EBARG_LC_ACR9, ->s6
      hl.ssrget EBARG_LC_ACR10, ->s7
      hl.ssrget EBARG_LC_ACR11, ->s8
      hl.ssrget EBARG_LC_ACR12, ->x0
      hl.ssrget EBARG_LC_ACR13, ->x1
      hl.ssrget EBARG_LC_ACR14, ->x2
      hl.ssrget EBARG_LC_ACR15, ->x3
    expect: {a0: 0x46e22a6a806c7b79, a6: 0x99e18eaf9d7dec99, a7: 0x94b1986b4bacd587, ra: 0x8f81a226f9dbbe75, s0: 0x8a51abe2a80aa763, s1: 0x8521b59e56399051, s2: 0x7ff1bf5a0468793f, s3: 0x7ac1c915b297622d, s4: 0x7591d2d160c64b1b, s5: 0x7061dc8d0ef53409, s6: 0x6b31e648bd241cf7, s7: 0x6601f0046b5305e5, s8: 0x60d1f9c01981eed3, x0: 0x5ba2037bc7b0d7c1, x1: 0x56720d3775dfc0af, x2: 0x514216f3240ea99d, x3: 0x4c1220aed23d928b}
  - name: EBARG_EXTCTX_PTR of every ring
    given: {a0: 0x2bb7ca80316a40c8, a1: 0xbf73d450dca4c9de}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_PTR_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_EXTCTX_PTR_ACR0, ->a6
      hl.ssrget EBARG_EXTCTX_PTR_ACR1, ->a7
      hl.ssrget EBARG_EXTCTX_PTR_ACR2, ->ra
      hl.ssrget EBARG_EXTCTX_PTR_ACR3, ->s0
      hl.ssrget EBARG_EXTCTX_PTR_ACR4, ->s1
      hl.ssrget EBARG_EXTCTX_PTR_ACR5, ->s2
      hl.ssrget EBARG_EXTCTX_PTR_ACR6, ->s3
      hl.ssrget EBARG_EXTCTX_PTR_ACR7, ->s4
      hl.ssrget EBARG_EXTCTX_PTR_ACR8, ->s5
      hl.ssrget EBARG_EXTCTX_PTR_ACR9, ->s6
      hl.ssrget EBARG_EXTCTX_PTR_ACR10, ->s7
      hl.ssrget EBARG_EXTCTX_PTR_ACR11, ->s8
      hl.ssrget EBARG_EXTCTX_PTR_ACR12, ->x0
      hl.ssrget EBARG_EXTCTX_PTR_ACR13, ->x1
      hl.ssrget EBARG_EXTCTX_PTR_ACR14, ->x2
      hl.ssrget EBARG_EXTCTX_PTR_ACR15, ->x3
    expect: {a0: 0x22f50f8dfbb6dea8, a6: 0x2bb7ca80316a40c8, a7: 0xeb2b9ed10e0f0aa6, ra: 0xaa9f7321eab3d484, s0: 0x6a134772c7589e62, s1: 0x29871bc3a3fd6840, s2: 0xe8faf01480a2321e, s3: 0xa86ec4655d46fbfc, s4: 0x67e298b639ebc5da, s5: 0x27566d0716908fb8, s6: 0xe6ca4157f3355996, s7: 0xa63e15a8cfda2374, s8: 0x65b1e9f9ac7eed52, x0: 0x2525be4a8923b730, x1: 0xe499929b65c8810e, x2: 0xa40d66ec426d4aec, x3: 0x63813b3d1f1214ca}
  - name: EBARG_EXTCTX_META of every ring
    given: {a0: 0xab6585b1a09ff59b, a1: 0x79111ea60959c610}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_EXTCTX_META_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_EXTCTX_META_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_EXTCTX_META_ACR0, ->a6
      hl.ssrget EBARG_EXTCTX_META_ACR1, ->a7
      hl.ssrget EBARG_EXTCTX_META_ACR2, ->ra
      hl.ssrget EBARG_EXTCTX_META_ACR3, ->s0
      hl.ssrget EBARG_EXTCTX_META_ACR4, ->s1
      hl.ssrget EBARG_EXTCTX_META_ACR5, ->s2
      hl.ssrget EBARG_EXTCTX_META_ACR6, ->s3
      hl.ssrget EBARG_EXTCTX_META_ACR7, ->s4
      hl.ssrget EBARG_EXTCTX_META_ACR8, ->s5
      hl.ssrget EBARG_EXTCTX_META_ACR9, ->s6
      hl.ssrget EBARG_EXTCTX_META_ACR10, ->s7
      hl.ssrget EBARG_EXTCTX_META_ACR11, ->s8
      hl.ssrget EBARG_EXTCTX_META_ACR12, ->x0
      hl.ssrget EBARG_EXTCTX_META_ACR13, ->x1
      hl.ssrget EBARG_EXTCTX_META_ACR14, ->x2
      hl.ssrget EBARG_EXTCTX_META_ACR15, ->x3
    expect: {a0: 0x3c777012363c569b, a6: 0xab6585b1a09ff59b, a7: 0x2476a457a9f9bbab, ra: 0x9d87c2fdb35381bb, s0: 0x1698e1a3bcad47cb, s1: 0x8faa0049c6070ddb, s2: 0x8bb1eefcf60d3eb, s3: 0x81cc3d95d8ba99fb, s4: 0xfadd5c3be214600b, s5: 0x73ee7ae1eb6e261b, s6: 0xecff9987f4c7ec2b, s7: 0x6610b82dfe21b23b, s8: 0xdf21d6d4077b784b, x0: 0x5832f57a10d53e5b, x1: 0xd14414201a2f046b, x2: 0x4a5532c62388ca7b, x3: 0xc366516c2ce2908b}
  - name: EBARG_TPLFLAGS of every ring
    given: {a0: 0x7d3590f1892ab75f, a1: 0xc7ca5eb350232bc}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, EBARG_TPLFLAGS_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, EBARG_TPLFLAGS_ACR15
      add a0, a1, ->a0
      hl.ssrget EBARG_TPLFLAGS_ACR0, ->a6
      hl.ssrget EBARG_TPLFLAGS_ACR1, ->a7
      hl.ssrget EBARG_TPLFLAGS_ACR2, ->ra
      hl.ssrget EBARG_TPLFLAGS_ACR3, ->s0
      hl.ssrget EBARG_TPLFLAGS_ACR4, ->s1
      hl.ssrget EBARG_TPLFLAGS_ACR5, ->s2
      hl.ssrget EBARG_TPLFLAGS_ACR6, ->s3
      hl.ssrget EBARG_TPLFLAGS_ACR7, ->s4
      hl.ssrget EBARG_TPLFLAGS_ACR8, ->s5
      hl.ssrget EBARG_TPLFLAGS_ACR9, ->s6
      hl.ssrget EBARG_TPLFLAGS_ACR10, ->s7
      hl.ssrget EBARG_TPLFLAGS_ACR11, ->s8
      hl.ssrget EBARG_TPLFLAGS_ACR12, ->x0
      hl.ssrget EBARG_TPLFLAGS_ACR13, ->x1
      hl.ssrget EBARG_TPLFLAGS_ACR14, ->x2
      hl.ssrget EBARG_TPLFLAGS_ACR15, ->x3
    expect: {a0: 0x44ffefa4d94de31f, a6: 0x7d3590f1892ab75f, a7: 0x89b236dcbe2cea1b, ra: 0x962edcc7f32f1cd7, s0: 0xa2ab82b328314f93, s1: 0xaf28289e5d33824f, s2: 0xbba4ce899235b50b, s3: 0xc8217474c737e7c7, s4: 0xd49e1a5ffc3a1a83, s5: 0xe11ac04b313c4d3f, s6: 0xed976636663e7ffb, s7: 0xfa140c219b40b2b7, s8: 0x690b20cd042e573, x0: 0x130d57f80545182f, x1: 0x1f89fde33a474aeb, x2: 0x2c06a3ce6f497da7, x3: 0x388349b9a44bb063}
  - name: DBCR0 of every ring
    tags: [version-specific]
    given: {a0: 0xefff7bdd19558903, a1: 0x1ca8296aa96d892b}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DBCR0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DBCR0_ACR15
      add a0, a1, ->a0
      hl.ssrget DBCR0_ACR0, ->a6
      hl.ssrget DBCR0_ACR1, ->a7
      hl.ssrget DBCR0_ACR2, ->ra
      hl.ssrget DBCR0_ACR3, ->s0
      hl.ssrget DBCR0_ACR4, ->s1
      hl.ssrget DBCR0_ACR5, ->s2
      hl.ssrget DBCR0_ACR6, ->s3
      hl.ssrget DBCR0_ACR7, ->s4
      hl.ssrget DBCR0_ACR8, ->s5
      hl.ssrget DBCR0_ACR9, ->s6
      hl.ssrget DBCR0_ACR10, ->s7
      hl.ssrget DBCR0_ACR11, ->s8
      hl.ssrget DBCR0_ACR12, ->x0
      hl.ssrget DBCR0_ACR13, ->x1
      hl.ssrget DBCR0_ACR14, ->x2
      hl.ssrget DBCR0_ACR15, ->x3
    expect: {a0: 0xba821287b02e1bb3, a6: 0xefff7bdd19558903, a7: 0xca7a547c2c3122e, ra: 0x294fceb26c309b59, s0: 0x45f7f81d159e2484, s1: 0x62a02187bf0badaf, s2: 0x7f484af2687936da, s3: 0x9bf0745d11e6c005, s4: 0xb8989dc7bb544930, s5: 0xd540c73264c1d25b, s6: 0xf1e8f09d0e2f5b86, s7: 0xe911a07b79ce4b1, s8: 0x2b394372610a6ddc, x0: 0x47e16cdd0a77f707, x1: 0x64899647b3e58032, x2: 0x8131bfb25d53095d, x3: 0x9dd9e91d06c09288}
  - name: DBVR0 of every ring
    tags: [version-specific]
    given: {a0: 0xdfe883ff100d6d7c, a1: 0x28e3462bd8281606}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DBVR0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DBVR0_ACR15
      add a0, a1, ->a0
      hl.ssrget DBVR0_ACR0, ->a6
      hl.ssrget DBVR0_ACR1, ->a7
      hl.ssrget DBVR0_ACR2, ->ra
      hl.ssrget DBVR0_ACR3, ->s0
      hl.ssrget DBVR0_ACR4, ->s1
      hl.ssrget DBVR0_ACR5, ->s2
      hl.ssrget DBVR0_ACR6, ->s3
      hl.ssrget DBVR0_ACR7, ->s4
      hl.ssrget DBVR0_ACR8, ->s5
      hl.ssrget DBVR0_ACR9, ->s6
      hl.ssrget DBVR0_ACR10, ->s7
      hl.ssrget DBVR0_ACR11, ->s8
      hl.ssrget DBVR0_ACR12, ->x0
      hl.ssrget DBVR0_ACR13, ->x1
      hl.ssrget DBVR0_ACR14, ->x2
      hl.ssrget DBVR0_ACR15, ->x3
    expect: {a0: 0x6e1ce6bc928ecddc, a6: 0xdfe883ff100d6d7c, a7: 0x8cbca2ae8358382, ra: 0x31af1056c05d9988, s0: 0x5a9256829885af8e, s1: 0x83759cae70adc594, s2: 0xac58e2da48d5db9a, s3: 0xd53c290620fdf1a0, s4: 0xfe1f6f31f92607a6, s5: 0x2702b55dd14e1dac, s6: 0x4fe5fb89a97633b2, s7: 0x78c941b5819e49b8, s8: 0xa1ac87e159c65fbe, x0: 0xca8fce0d31ee75c4, x1: 0xf37314390a168bca, x2: 0x1c565a64e23ea1d0, x3: 0x4539a090ba66b7d6}
  - name: DBCR1 of every ring
    tags: [version-specific]
    given: {a0: 0x84fefa66b86ef9dd, a1: 0x9ad1760ce3af5397}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DBCR1_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DBCR1_ACR15
      add a0, a1, ->a0
      hl.ssrget DBCR1_ACR0, ->a6
      hl.ssrget DBCR1_ACR1, ->a7
      hl.ssrget DBCR1_ACR2, ->ra
      hl.ssrget DBCR1_ACR3, ->s0
      hl.ssrget DBCR1_ACR4, ->s1
      hl.ssrget DBCR1_ACR5, ->s2
      hl.ssrget DBCR1_ACR6, ->s3
      hl.ssrget DBCR1_ACR7, ->s4
      hl.ssrget DBCR1_ACR8, ->s5
      hl.ssrget DBCR1_ACR9, ->s6
      hl.ssrget DBCR1_ACR10, ->s7
      hl.ssrget DBCR1_ACR11, ->s8
      hl.ssrget DBCR1_ACR12, ->x0
      hl.ssrget DBCR1_ACR13, ->x1
      hl.ssrget DBCR1_ACR14, ->x2
      hl.ssrget DBCR1_ACR15, ->x3
    expect: {a0: 0x32165b34f364334d, a6: 0x84fefa66b86ef9dd, a7: 0x1fd070739c1e4d74, ra: 0xbaa1e6807fcda10b, s0: 0x55735c8d637cf4a2, s1: 0xf044d29a472c4839, s2: 0x8b1648a72adb9bd0, s3: 0x25e7beb40e8aef67, s4: 0xc0b934c0f23a42fe, s5: 0x5b8aaacdd5e99695, s6: 0xf65c20dab998ea2c, s7: 0x912d96e79d483dc3, s8: 0x2bff0cf480f7915a, x0: 0xc6d0830164a6e4f1, x1: 0x61a1f90e48563888, x2: 0xfc736f1b2c058c1f, x3: 0x9744e5280fb4dfb6}
  - name: DBVR1 of every ring
    tags: [version-specific]
    given: {a0: 0xa5eee90be4d021fb, a1: 0xeee50895bd8a73e2}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DBVR1_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DBVR1_ACR15
      add a0, a1, ->a0
      hl.ssrget DBVR1_ACR0, ->a6
      hl.ssrget DBVR1_ACR1, ->a7
      hl.ssrget DBVR1_ACR2, ->ra
      hl.ssrget DBVR1_ACR3, ->s0
      hl.ssrget DBVR1_ACR4, ->s1
      hl.ssrget DBVR1_ACR5, ->s2
      hl.ssrget DBVR1_ACR6, ->s3
      hl.ssrget DBVR1_ACR7, ->s4
      hl.ssrget DBVR1_ACR8, ->s5
      hl.ssrget DBVR1_ACR9, ->s6
      hl.ssrget DBVR1_ACR10, ->s7
      hl.ssrget DBVR1_ACR11, ->s8
      hl.ssrget DBVR1_ACR12, ->x0
      hl.ssrget DBVR1_ACR13, ->x1
      hl.ssrget DBVR1_ACR14, ->x2
      hl.ssrget DBVR1_ACR15, ->x3
    expect: {a0: 0x943f7267bd77601b, a6: 0xa5eee90be4d021fb, a7: 0x94d3f1a1a25a95dd, ra: 0x83b8fa375fe509bf, s0: 0x729e02cd1d6f7da1, s1: 0x61830b62daf9f183, s2: 0x506813f898846565, s3: 0x3f4d1c8e560ed947, s4: 0x2e32252413994d29, s5: 0x1d172db9d123c10b, s6: 0xbfc364f8eae34ed, s7: 0xfae13ee54c38a8cf, s8: 0xe9c6477b09c31cb1, x0: 0xd8ab5010c74d9093, x1: 0xc79058a684d80475, x2: 0xb675613c42627857, x3: 0xa55a69d1ffecec39}
  - name: DBCR2 of every ring
    tags: [version-specific]
    given: {a0: 0xfec976a9ee092e90, a1: 0x56250abf78bfa022}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DBCR2_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DBCR2_ACR15
      add a0, a1, ->a0
      hl.ssrget DBCR2_ACR0, ->a6
      hl.ssrget DBCR2_ACR1, ->a7
      hl.ssrget DBCR2_ACR2, ->ra
      hl.ssrget DBCR2_ACR3, ->s0
      hl.ssrget DBCR2_ACR4, ->s1
      hl.ssrget DBCR2_ACR5, ->s2
      hl.ssrget DBCR2_ACR6, ->s3
      hl.ssrget DBCR2_ACR7, ->s4
      hl.ssrget DBCR2_ACR8, ->s5
      hl.ssrget DBCR2_ACR9, ->s6
      hl.ssrget DBCR2_ACR10, ->s7
      hl.ssrget DBCR2_ACR11, ->s8
      hl.ssrget DBCR2_ACR12, ->x0
      hl.ssrget DBCR2_ACR13, ->x1
      hl.ssrget DBCR2_ACR14, ->x2
      hl.ssrget DBCR2_ACR15, ->x3
    expect: {a0: 0x611a22a17a0330b0, a6: 0xfec976a9ee092e90, a7: 0x54ee816966c8ceb2, ra: 0xab138c28df886ed4, s0: 0x13896e858480ef6, s1: 0x575da1a7d107af18, s2: 0xad82ac6749c74f3a, s3: 0x3a7b726c286ef5c, s4: 0x59ccc1e63b468f7e, s5: 0xaff1cca5b4062fa0, s6: 0x616d7652cc5cfc2, s7: 0x5c3be224a5856fe4, s8: 0xb260ece41e451006, x0: 0x885f7a39704b028, x1: 0x5eab02630fc4504a, x2: 0xb4d00d228883f06c, x3: 0xaf517e20143908e}
  - name: DBVR2 of every ring
    tags: [version-specific]
    given: {a0: 0xf6da2c78ecac236b, a1: 0xd344273de0b553a8}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DBVR2_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DBVR2_ACR15
      add a0, a1, ->a0
      hl.ssrget DBVR2_ACR0, ->a6
      hl.ssrget DBVR2_ACR1, ->a7
      hl.ssrget DBVR2_ACR2, ->ra
      hl.ssrget DBVR2_ACR3, ->s0
      hl.ssrget DBVR2_ACR4, ->s1
      hl.ssrget DBVR2_ACR5, ->s2
      hl.ssrget DBVR2_ACR6, ->s3
      hl.ssrget DBVR2_ACR7, ->s4
      hl.ssrget DBVR2_ACR8, ->s5
      hl.ssrget DBVR2_ACR9, ->s6
      hl.ssrget DBVR2_ACR10, ->s7
      hl.ssrget DBVR2_ACR11, ->s8
      hl.ssrget DBVR2_ACR12, ->x0
      hl.ssrget DBVR2_ACR13, ->x1
      hl.ssrget DBVR2_ACR14, ->x2
      hl.ssrget DBVR2_ACR15, ->x3
    expect: {a0: 0x2b1ca056f8015deb, a6: 0xf6da2c78ecac236b, a7: 0xca1e53b6cd617713, ra: 0x9d627af4ae16cabb, s0: 0x70a6a2328ecc1e63, s1: 0x43eac9706f81720b, s2: 0x172ef0ae5036c5b3, s3: 0xea7317ec30ec195b, s4: 0xbdb73f2a11a16d03, s5: 0x90fb6667f256c0ab, s6: 0x643f8da5d30c1453, s7: 0x3783b4e3b3c167fb, s8: 0xac7dc219476bba3, x0: 0xde0c035f752c0f4b, x1: 0xb1502a9d55e162f3, x2: 0x849451db3696b69b, x3: 0x57d87919174c0a43}
  - name: DBCR3 of every ring
    tags: [version-specific]
    given: {a0: 0xaaba16b208506810, a1: 0xd482a8fe547bc228}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DBCR3_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DBCR3_ACR15
      add a0, a1, ->a0
      hl.ssrget DBCR3_ACR0, ->a6
      hl.ssrget DBCR3_ACR1, ->a7
      hl.ssrget DBCR3_ACR2, ->ra
      hl.ssrget DBCR3_ACR3, ->s0
      hl.ssrget DBCR3_ACR4, ->s1
      hl.ssrget DBCR3_ACR5, ->s2
      hl.ssrget DBCR3_ACR6, ->s3
      hl.ssrget DBCR3_ACR7, ->s4
      hl.ssrget DBCR3_ACR8, ->s5
      hl.ssrget DBCR3_ACR9, ->s6
      hl.ssrget DBCR3_ACR10, ->s7
      hl.ssrget DBCR3_ACR11, ->s8
      hl.ssrget DBCR3_ACR12, ->x0
      hl.ssrget DBCR3_ACR13, ->x1
      hl.ssrget DBCR3_ACR14, ->x2
      hl.ssrget DBCR3_ACR15, ->x3
    expect: {a0: 0xf2e4a697500c8a90, a6: 0xaaba16b208506810, a7: 0x7f3cbfb05ccc2a38, ra: 0x53bf68aeb147ec60, s0: 0x284211ad05c3ae88, s1: 0xfcc4baab5a3f70b0, s2: 0xd14763a9aebb32d8, s3: 0xa5ca0ca80336f500, s4: 0x7a4cb5a657b2b728, s5: 0x4ecf5ea4ac2e7950, s6: 0x235207a300aa3b78, s7: 0xf7d4b0a15525fda0, s8: 0xcc57599fa9a1bfc8, x0: 0xa0da029dfe1d81f0, x1: 0x755cab9c52994418, x2: 0x49df549aa7150640, x3: 0x1e61fd98fb90c868}
  - name: DBVR3 of every ring
    tags: [version-specific]
    given: {a0: 0x466e88640c04d21e, a1: 0x214f39f756f8b1d9}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DBVR3_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DBVR3_ACR15
      add a0, a1, ->a0
      hl.ssrget DBVR3_ACR0, ->a6
      hl.ssrget DBVR3_ACR1, ->a7
      hl.ssrget DBVR3_ACR2, ->ra
      hl.ssrget DBVR3_ACR3, ->s0
      hl.ssrget DBVR3_ACR4, ->s1
      hl.ssrget DBVR3_ACR5, ->s2
      hl.ssrget DBVR3_ACR6, ->s3
      hl.ssrget DBVR3_ACR7, ->s4
      hl.ssrget DBVR3_ACR8, ->s5
      hl.ssrget DBVR3_ACR9, ->s6
      hl.ssrget DBVR3_ACR10, ->s7
      hl.ssrget DBVR3_ACR11, ->s8
      hl.ssrget DBVR3_ACR12, ->x0
      hl.ssrget DBVR3_ACR13, ->x1
      hl.ssrget DBVR3_ACR14, ->x2
      hl.ssrget DBVR3_ACR15, ->x3
    expect: {a0: 0x5b6227d97b8fefae, a6: 0x466e88640c04d21e, a7: 0x67bdc25b62fd83f7, ra: 0x890cfc52b9f635d0, s0: 0xaa5c364a10eee7a9, s1: 0xcbab704167e79982, s2: 0xecfaaa38bee04b5b, s3: 0xe49e43015d8fd34, s4: 0x2f991e276cd1af0d, s5: 0x50e8581ec3ca60e6, s6: 0x723792161ac312bf, s7: 0x9386cc0d71bbc498, s8: 0xb4d60604c8b47671, x0: 0xd6253ffc1fad284a, x1: 0xf77479f376a5da23, x2: 0x18c3b3eacd9e8bfc, x3: 0x3a12ede224973dd5}
  - name: DCCR0 of every ring
    tags: [version-specific]
    given: {a0: 0x9bc1d412fc03606b, a1: 0xb851cea63351dc8b}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DCCR0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DCCR0_ACR15
      add a0, a1, ->a0
      hl.ssrget DCCR0_ACR0, ->a6
      hl.ssrget DCCR0_ACR1, ->a7
      hl.ssrget DCCR0_ACR2, ->ra
      hl.ssrget DCCR0_ACR3, ->s0
      hl.ssrget DCCR0_ACR4, ->s1
      hl.ssrget DCCR0_ACR5, ->s2
      hl.ssrget DCCR0_ACR6, ->s3
      hl.ssrget DCCR0_ACR7, ->s4
      hl.ssrget DCCR0_ACR8, ->s5
      hl.ssrget DCCR0_ACR9, ->s6
      hl.ssrget DCCR0_ACR10, ->s7
      hl.ssrget DCCR0_ACR11, ->s8
      hl.ssrget DCCR0_ACR12, ->x0
      hl.ssrget DCCR0_ACR13, ->x1
      hl.ssrget DCCR0_ACR14, ->x2
      hl.ssrget DCCR0_ACR15, ->x3
    expect: {a0: 0x20debe763121291b, a6: 0x9bc1d412fc03606b, a7: 0x5413a2b92f553cf6, ra: 0xc65715f62a71981, s0: 0xc4b7400595f8f60c, s1: 0x7d090eabc94ad297, s2: 0x355add51fc9caf22, s3: 0xedacabf82fee8bad, s4: 0xa5fe7a9e63406838, s5: 0x5e504944969244c3, s6: 0x16a217eac9e4214e, s7: 0xcef3e690fd35fdd9, s8: 0x8745b5373087da64, x0: 0x3f9783dd63d9b6ef, x1: 0xf7e95283972b937a, x2: 0xb03b2129ca7d7005, x3: 0x688cefcffdcf4c90}
  - name: DCVR0 of every ring
    tags: [version-specific]
    given: {a0: 0xe50a5a089b556a34, a1: 0xd63cdbda73f7c5ed}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DCVR0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DCVR0_ACR15
      add a0, a1, ->a0
      hl.ssrget DCVR0_ACR0, ->a6
      hl.ssrget DCVR0_ACR1, ->a7
      hl.ssrget DCVR0_ACR2, ->ra
      hl.ssrget DCVR0_ACR3, ->s0
      hl.ssrget DCVR0_ACR4, ->s1
      hl.ssrget DCVR0_ACR5, ->s2
      hl.ssrget DCVR0_ACR6, ->s3
      hl.ssrget DCVR0_ACR7, ->s4
      hl.ssrget DCVR0_ACR8, ->s5
      hl.ssrget DCVR0_ACR9, ->s6
      hl.ssrget DCVR0_ACR10, ->s7
      hl.ssrget DCVR0_ACR11, ->s8
      hl.ssrget DCVR0_ACR12, ->x0
      hl.ssrget DCVR0_ACR13, ->x1
      hl.ssrget DCVR0_ACR14, ->x2
      hl.ssrget DCVR0_ACR15, ->x3
    expect: {a0: 0x48d817afdad1c904, a6: 0xe50a5a089b556a34, a7: 0xbb4735e30f4d3021, ra: 0x918411bd8344f60e, s0: 0x67c0ed97f73cbbfb, s1: 0x3dfdc9726b3481e8, s2: 0x143aa54cdf2c47d5, s3: 0xea77812753240dc2, s4: 0xc0b45d01c71bd3af, s5: 0x96f138dc3b13999c, s6: 0x6d2e14b6af0b5f89, s7: 0x436af09123032576, s8: 0x19a7cc6b96faeb63, x0: 0xefe4a8460af2b150, x1: 0xc62184207eea773d, x2: 0x9c5e5ffaf2e23d2a, x3: 0x729b3bd566da0317}
  - name: DWCR0 of every ring
    tags: [version-specific]
    given: {a0: 0x67f0e79e5380960e, a1: 0x2fef11191571fe4c}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DWCR0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DWCR0_ACR15
      add a0, a1, ->a0
      hl.ssrget DWCR0_ACR0, ->a6
      hl.ssrget DWCR0_ACR1, ->a7
      hl.ssrget DWCR0_ACR2, ->ra
      hl.ssrget DWCR0_ACR3, ->s0
      hl.ssrget DWCR0_ACR4, ->s1
      hl.ssrget DWCR0_ACR5, ->s2
      hl.ssrget DWCR0_ACR6, ->s3
      hl.ssrget DWCR0_ACR7, ->s4
      hl.ssrget DWCR0_ACR8, ->s5
      hl.ssrget DWCR0_ACR9, ->s6
      hl.ssrget DWCR0_ACR10, ->s7
      hl.ssrget DWCR0_ACR11, ->s8
      hl.ssrget DWCR0_ACR12, ->x0
      hl.ssrget DWCR0_ACR13, ->x1
      hl.ssrget DWCR0_ACR14, ->x2
      hl.ssrget DWCR0_ACR15, ->x3
    expect: {a0: 0x66e1f92faaa07ace, a6: 0x67f0e79e5380960e, a7: 0x97dff8b768f2945a, ra: 0xc7cf09d07e6492a6, s0: 0xf7be1ae993d690f2, s1: 0x27ad2c02a9488f3e, s2: 0x579c3d1bbeba8d8a, s3: 0x878b4e34d42c8bd6, s4: 0xb77a5f4de99e8a22, s5: 0xe7697066ff10886e, s6: 0x17588180148286ba, s7: 0x4747929929f48506, s8: 0x7736a3b23f668352, x0: 0xa725b4cb54d8819e, x1: 0xd714c5e46a4a7fea, x2: 0x703d6fd7fbc7e36, x3: 0x36f2e816952e7c82}
  - name: DWVR0 of every ring
    tags: [version-specific]
    given: {a0: 0x5a80147f4843c512, a1: 0xa4fdd3dd57077064}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DWVR0_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DWVR0_ACR15
      add a0, a1, ->a0
      hl.ssrget DWVR0_ACR0, ->a6
      hl.ssrget DWVR0_ACR1, ->a7
      hl.ssrget DWVR0_ACR2, ->ra
      hl.ssrget DWVR0_ACR3, ->s0
      hl.ssrget DWVR0_ACR4, ->s1
      hl.ssrget DWVR0_ACR5, ->s2
      hl.ssrget DWVR0_ACR6, ->s3
      hl.ssrget DWVR0_ACR7, ->s4
      hl.ssrget DWVR0_ACR8, ->s5
      hl.ssrget DWVR0_ACR9, ->s6
      hl.ssrget DWVR0_ACR10, ->s7
      hl.ssrget DWVR0_ACR11, ->s8
      hl.ssrget DWVR0_ACR12, ->x0
      hl.ssrget DWVR0_ACR13, ->x1
      hl.ssrget DWVR0_ACR14, ->x2
      hl.ssrget DWVR0_ACR15, ->x3
    expect: {a0: 0xaa5d5254b8bacb52, a6: 0x5a80147f4843c512, a7: 0xff7de85c9f4b3576, ra: 0xa47bbc39f652a5da, s0: 0x497990174d5a163e, s1: 0xee7763f4a46186a2, s2: 0x937537d1fb68f706, s3: 0x38730baf5270676a, s4: 0xdd70df8ca977d7ce, s5: 0x826eb36a007f4832, s6: 0x276c87475786b896, s7: 0xcc6a5b24ae8e28fa, s8: 0x71682f020595995e, x0: 0x166602df5c9d09c2, x1: 0xbb63d6bcb3a47a26, x2: 0x6061aa9a0aabea8a, x3: 0x55f7e7761b35aee}
  - name: DWCR1 of every ring
    tags: [version-specific]
    given: {a0: 0xec0dbe105bc34467, a1: 0xcbdabf024695187e}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DWCR1_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DWCR1_ACR15
      add a0, a1, ->a0
      hl.ssrget DWCR1_ACR0, ->a6
      hl.ssrget DWCR1_ACR1, ->a7
      hl.ssrget DWCR1_ACR2, ->ra
      hl.ssrget DWCR1_ACR3, ->s0
      hl.ssrget DWCR1_ACR4, ->s1
      hl.ssrget DWCR1_ACR5, ->s2
      hl.ssrget DWCR1_ACR6, ->s3
      hl.ssrget DWCR1_ACR7, ->s4
      hl.ssrget DWCR1_ACR8, ->s5
      hl.ssrget DWCR1_ACR9, ->s6
      hl.ssrget DWCR1_ACR10, ->s7
      hl.ssrget DWCR1_ACR11, ->s8
      hl.ssrget DWCR1_ACR12, ->x0
      hl.ssrget DWCR1_ACR13, ->x1
      hl.ssrget DWCR1_ACR14, ->x2
      hl.ssrget DWCR1_ACR15, ->x3
    expect: {a0: 0xa9b9ae34c514cc47, a6: 0xec0dbe105bc34467, a7: 0xb7e87d12a2585ce5, ra: 0x83c33c14e8ed7563, s0: 0x4f9dfb172f828de1, s1: 0x1b78ba197617a65f, s2: 0xe753791bbcacbedd, s3: 0xb32e381e0341d75b, s4: 0x7f08f72049d6efd9, s5: 0x4ae3b622906c0857, s6: 0x16be7524d70120d5, s7: 0xe29934271d963953, s8: 0xae73f329642b51d1, x0: 0x7a4eb22baac06a4f, x1: 0x4629712df15582cd, x2: 0x1204303037ea9b4b, x3: 0xdddeef327e7fb3c9}
  - name: DWVR1 of every ring
    tags: [version-specific]
    given: {a0: 0x3888d4965e3f6531, a1: 0xd98447e3506262ff}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DWVR1_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DWVR1_ACR15
      add a0, a1, ->a0
      hl.ssrget DWVR1_ACR0, ->a6
      hl.ssrget DWVR1_ACR1, ->a7
      hl.ssrget DWVR1_ACR2, ->ra
      hl.ssrget DWVR1_ACR3, ->s0
      hl.ssrget DWVR1_ACR4, ->s1
      hl.ssrget DWVR1_ACR5, ->s2
      hl.ssrget DWVR1_ACR6, ->s3
      hl.ssrget DWVR1_ACR7, ->s4
      hl.ssrget DWVR1_ACR8, ->s5
      hl.ssrget DWVR1_ACR9, ->s6
      hl.ssrget DWVR1_ACR10, ->s7
      hl.ssrget DWVR1_ACR11, ->s8
      hl.ssrget DWVR1_ACR12, ->x0
      hl.ssrget DWVR1_ACR13, ->x1
      hl.ssrget DWVR1_ACR14, ->x2
      hl.ssrget DWVR1_ACR15, ->x3
    expect: {a0: 0xd0cd52cb64659521, a6: 0x3888d4965e3f6531, a7: 0x120d1c79aea1c830, ra: 0xeb91645cff042b2f, s0: 0xc515ac404f668e2e, s1: 0x9e99f4239fc8f12d, s2: 0x781e3c06f02b542c, s3: 0x51a283ea408db72b, s4: 0x2b26cbcd90f01a2a, s5: 0x4ab13b0e1527d29, s6: 0xde2f5b9431b4e028, s7: 0xb7b3a37782174327, s8: 0x9137eb5ad279a626, x0: 0x6abc333e22dc0925, x1: 0x44407b21733e6c24, x2: 0x1dc4c304c3a0cf23, x3: 0xf7490ae814033222}
  - name: DWCR2 of every ring
    tags: [version-specific]
    given: {a0: 0xc57576525400054f, a1: 0xb6d81d38a25c2c4d}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DWCR2_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DWCR2_ACR15
      add a0, a1, ->a0
      hl.ssrget DWCR2_ACR0, ->a6
      hl.ssrget DWCR2_ACR1, ->a7
      hl.ssrget DWCR2_ACR2, ->ra
      hl.ssrget DWCR2_ACR3, ->s0
      hl.ssrget DWCR2_ACR4, ->s1
      hl.ssrget DWCR2_ACR5, ->s2
      hl.ssrget DWCR2_ACR6, ->s3
      hl.ssrget DWCR2_ACR7, ->s4
      hl.ssrget DWCR2_ACR8, ->s5
      hl.ssrget DWCR2_ACR9, ->s6
      hl.ssrget DWCR2_ACR10, ->s7
      hl.ssrget DWCR2_ACR11, ->s8
      hl.ssrget DWCR2_ACR12, ->x0
      hl.ssrget DWCR2_ACR13, ->x1
      hl.ssrget DWCR2_ACR14, ->x2
      hl.ssrget DWCR2_ACR15, ->x3
    expect: {a0: 0x32f749dc79c2ca1f, a6: 0xc57576525400054f, a7: 0x7c4d938af65c319c, ra: 0x3325b0c398b85de9, s0: 0xe9fdcdfc3b148a36, s1: 0xa0d5eb34dd70b683, s2: 0x57ae086d7fcce2d0, s3: 0xe8625a622290f1d, s4: 0xc55e42dec4853b6a, s5: 0x7c36601766e167b7, s6: 0x330e7d50093d9404, s7: 0xe9e69a88ab99c051, s8: 0xa0beb7c14df5ec9e, x0: 0x5796d4f9f05218eb, x1: 0xe6ef23292ae4538, x2: 0xc5470f6b350a7185, x3: 0x7c1f2ca3d7669dd2}
  - name: DWVR2 of every ring
    tags: [version-specific]
    given: {a0: 0xf58bce9c2a9cffe9, a1: 0x922ac53d04f3a460}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DWVR2_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DWVR2_ACR15
      add a0, a1, ->a0
      hl.ssrget DWVR2_ACR0, ->a6
      hl.ssrget DWVR2_ACR1, ->a7
      hl.ssrget DWVR2_ACR2, ->ra
      hl.ssrget DWVR2_ACR3, ->s0
      hl.ssrget DWVR2_ACR4, ->s1
      hl.ssrget DWVR2_ACR5, ->s2
      hl.ssrget DWVR2_ACR6, ->s3
      hl.ssrget DWVR2_ACR7, ->s4
      hl.ssrget DWVR2_ACR8, ->s5
      hl.ssrget DWVR2_ACR9, ->s6
      hl.ssrget DWVR2_ACR10, ->s7
      hl.ssrget DWVR2_ACR11, ->s8
      hl.ssrget DWVR2_ACR12, ->x0
      hl.ssrget DWVR2_ACR13, ->x1
      hl.ssrget DWVR2_ACR14, ->x2
      hl.ssrget DWVR2_ACR15, ->x3
    expect: {a0: 0x1838226c79d745e9, a6: 0xf58bce9c2a9cffe9, a7: 0x87b693d92f90a449, ra: 0x19e15916348448a9, s0: 0xac0c1e533977ed09, s1: 0x3e36e3903e6b9169, s2: 0xd061a8cd435f35c9, s3: 0x628c6e0a4852da29, s4: 0xf4b733474d467e89, s5: 0x86e1f884523a22e9, s6: 0x190cbdc1572dc749, s7: 0xab3782fe5c216ba9, s8: 0x3d62483b61151009, x0: 0xcf8d0d786608b469, x1: 0x61b7d2b56afc58c9, x2: 0xf3e297f26feffd29, x3: 0x860d5d2f74e3a189}
  - name: DWCR3 of every ring
    tags: [version-specific]
    given: {a0: 0x61a5ea6651ccdd7f, a1: 0x1754e1b354cb0f3a}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DWCR3_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DWCR3_ACR15
      add a0, a1, ->a0
      hl.ssrget DWCR3_ACR0, ->a6
      hl.ssrget DWCR3_ACR1, ->a7
      hl.ssrget DWCR3_ACR2, ->ra
      hl.ssrget DWCR3_ACR3, ->s0
      hl.ssrget DWCR3_ACR4, ->s1
      hl.ssrget DWCR3_ACR5, ->s2
      hl.ssrget DWCR3_ACR6, ->s3
      hl.ssrget DWCR3_ACR7, ->s4
      hl.ssrget DWCR3_ACR8, ->s5
      hl.ssrget DWCR3_ACR9, ->s6
      hl.ssrget DWCR3_ACR10, ->s7
      hl.ssrget DWCR3_ACR11, ->s8
      hl.ssrget DWCR3_ACR12, ->x0
      hl.ssrget DWCR3_ACR13, ->x1
      hl.ssrget DWCR3_ACR14, ->x2
      hl.ssrget DWCR3_ACR15, ->x3
    expect: {a0: 0xd6f4059b9e7dd11f, a6: 0x61a5ea6651ccdd7f, a7: 0x78facc19a697ecb9, ra: 0x904fadccfb62fbf3, s0: 0xa7a48f80502e0b2d, s1: 0xbef97133a4f91a67, s2: 0xd64e52e6f9c429a1, s3: 0xeda3349a4e8f38db, s4: 0x4f8164da35a4815, s5: 0x1c4cf800f825574f, s6: 0x33a1d9b44cf06689, s7: 0x4af6bb67a1bb75c3, s8: 0x624b9d1af68684fd, x0: 0x79a07ece4b519437, x1: 0x90f56081a01ca371, x2: 0xa84a4234f4e7b2ab, x3: 0xbf9f23e849b2c1e5}
  - name: DWVR3 of every ring
    tags: [version-specific]
    given: {a0: 0xfa9a7bc512e0d421, a1: 0x31e4967d8a938431}
    run: |
      BSTART.SYS FALL
      hl.ssrset a0, DWVR3_ACR0
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR1
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR2
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR3
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR4
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR5
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR6
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR7
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR8
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR9
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR10
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR11
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR12
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR13
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR14
      add a0, a1, ->a0
      hl.ssrset a0, DWVR3_ACR15
      add a0, a1, ->a0
      hl.ssrget DWVR3_ACR0, ->a6
      hl.ssrget DWVR3_ACR1, ->a7
      hl.ssrget DWVR3_ACR2, ->ra
      hl.ssrget DWVR3_ACR3, ->s0
      hl.ssrget DWVR3_ACR4, ->s1
      hl.ssrget DWVR3_ACR5, ->s2
      hl.ssrget DWVR3_ACR6, ->s3
      hl.ssrget DWVR3_ACR7, ->s4
      hl.ssrget DWVR3_ACR8, ->s5
      hl.ssrget DWVR3_ACR9, ->s6
      hl.ssrget DWVR3_ACR10, ->s7
      hl.ssrget DWVR3_ACR11, ->s8
      hl.ssrget DWVR3_ACR12, ->x0
      hl.ssrget DWVR3_ACR13, ->x1
      hl.ssrget DWVR3_ACR14, ->x2
      hl.ssrget DWVR3_ACR15, ->x3
    expect: {a0: 0x18e3e39dbc191731, a6: 0xfa9a7bc512e0d421, a7: 0x2c7f12429d745852, ra: 0x5e63a8c02807dc83, s0: 0x90483f3db29b60b4, s1: 0xc22cd5bb3d2ee4e5, s2: 0xf4116c38c7c26916, s3: 0x25f602b65255ed47, s4: 0x57da9933dce97178, s5: 0x89bf2fb1677cf5a9, s6: 0xbba3c62ef21079da, s7: 0xed885cac7ca3fe0b, s8: 0x1f6cf32a0737823c, x0: 0x515189a791cb066d, x1: 0x833620251c5e8a9e, x2: 0xb51ab6a2a6f20ecf, x3: 0xe6ff4d2031859300}
  - name: all ones
    given: {a0: -1}
    expect: {a1: -1}
  - name: zero over ones
    given: {a1: -1, a2: -1}
    expect: {a1: 0}
- rule: CORE_STATE is the ring and the numeric flags, and a write holds for the next instruction
  cases:
  - name: from ring 0 to ring 9
    given: {a0: 0x1600000009, flags: invalid underflow}
    expect: {a1: 0x900000000, ring: 9, flags: divide-by-zero overflow inexact}
  - name: from ring 2 to ring 0
    given: {a0: 0x900000000, ring: 2, flags: divide-by-zero overflow inexact}
    expect: {a1: 0x1600000002, ring: 0, flags: invalid underflow}
  - name: from ring 1 to ring 6
    given: {a0: 6, ring: 1, flags: invalid divide-by-zero overflow underflow inexact}
    expect: {a1: 0x1f00000001, ring: 6, flags: none}
  - name: from ring 5 to ring 15
    given: {a0: 0x1f0000000f, ring: 5}
    expect: {a1: 5, ring: 15, flags: invalid divide-by-zero overflow underflow inexact}
  - name: a privilege given up
    breaks: bank-from-ring-0
    given: {a0: 2}
    run: BSTART.SYS FALL; hl.ssrset a0, CORE_STATE; hl.ssrget ETEMP_ACR0, ->a1
    expect: {fault: IllegalInstruction, ring: 1}
- rule: TRAPNO keeps bits 63:62, 47:24 and 5:0, and the end of an interrupt clears the top two
  given: {a0: -1}
  run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR1; hl.ssrget TRAPNO_ACR1, ->a1
  cases:
  - name: TRAPNO of all ones
    expect: {a1: 0xc000ffffff00003f}
  - name: TRAPNO of a word
    given: {a0: 0xb37b1404c866035c}
    expect: {a1: 0x80001404c800001c}
  - name: TRAPNO of its complement
    given: {a0: 0x4c84ebfb3799fca3}
    expect: {a1: 0x4000ebfb37000023}
  - name: EOIEI_ACR0
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR0; hl.ssrset zero, EOIEI_ACR0; hl.ssrget TRAPNO_ACR0, ->a1
  - name: EOIEI_ACR1
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR1; hl.ssrset zero, EOIEI_ACR1; hl.ssrget TRAPNO_ACR1, ->a1
  - name: EOIEI_ACR2
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR2; hl.ssrset zero, EOIEI_ACR2; hl.ssrget TRAPNO_ACR2, ->a1
  - name: EOIEI_ACR3
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR3; hl.ssrset zero, EOIEI_ACR3; hl.ssrget TRAPNO_ACR3, ->a1
  - name: EOIEI_ACR4
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR4; hl.ssrset zero, EOIEI_ACR4; hl.ssrget TRAPNO_ACR4, ->a1
  - name: EOIEI_ACR5
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR5; hl.ssrset zero, EOIEI_ACR5; hl.ssrget TRAPNO_ACR5, ->a1
  - name: EOIEI_ACR6
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR6; hl.ssrset zero, EOIEI_ACR6; hl.ssrget TRAPNO_ACR6, ->a1
  - name: EOIEI_ACR7
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR7; hl.ssrset zero, EOIEI_ACR7; hl.ssrget TRAPNO_ACR7, ->a1
  - name: EOIEI_ACR8
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR8; hl.ssrset zero, EOIEI_ACR8; hl.ssrget TRAPNO_ACR8, ->a1
  - name: EOIEI_ACR9
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR9; hl.ssrset zero, EOIEI_ACR9; hl.ssrget TRAPNO_ACR9, ->a1
  - name: EOIEI_ACR10
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR10; hl.ssrset zero, EOIEI_ACR10; hl.ssrget TRAPNO_ACR10, ->a1
  - name: EOIEI_ACR11
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR11; hl.ssrset zero, EOIEI_ACR11; hl.ssrget TRAPNO_ACR11, ->a1
  - name: EOIEI_ACR12
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR12; hl.ssrset zero, EOIEI_ACR12; hl.ssrget TRAPNO_ACR12, ->a1
  - name: EOIEI_ACR13
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR13; hl.ssrset zero, EOIEI_ACR13; hl.ssrget TRAPNO_ACR13, ->a1
  - name: EOIEI_ACR14
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR14; hl.ssrset zero, EOIEI_ACR14; hl.ssrget TRAPNO_ACR14, ->a1
  - name: EOIEI_ACR15
    run: BSTART.SYS FALL; hl.ssrset a0, TRAPNO_ACR15; hl.ssrset zero, EOIEI_ACR15; hl.ssrget TRAPNO_ACR15, ->a1
- rule: EVBASE is where the ring's traps go
  cases:
  - name: EVBASE
    breaks: no-breakpoint
    given: {a0: 0xb9e, a1: 1}
    run: BSTART.SYS FALL; hl.ssrset a0, EVBASE_ACR1; ssrset a1, CORE_STATE; ebreak 0
    expect: {fault: SoftwareBreakpoint, tpc: 0xb9e, ring: 1}
- rule: The timer is pending from its deadline on, unless that is zero
  run: BSTART.SYS FALL; hl.ssrset a0, TIMER_TIMECMP_ACR1; hl.ssrget IPENDING_ACR1, ->a1; hl.ssrget TOPEI_ACR1, ->a2
  expect: {a1: 0, a2: 0}
  cases:
  - name: the timer after reset
    given: {a1: -1, a2: -1}
    run: BSTART.SYS FALL; hl.ssrget IPENDING_ACR1, ->a1; hl.ssrget TOPEI_ACR1, ->a2
  - name: no deadline
    given: {a1: -1, a2: -1}
  - name: a distant deadline
    given: {a0: -1, a1: -1, a2: -1}
  - name: a deadline that has come
    given: {a0: 1, a3: 8, a4: 3}
    run: |
      BSTART.SYS FALL
      ssrget TIME, ->a5
      hl.ssrset a0, TIMER_TIMECMP_ACR1
      hl.ssrget IPENDING_ACR1, ->a1
      hl.ssrget TOPEI_ACR1, ->a2
      csel a5, a1, a3, ->a1
      csel a5, a2, a4, ->a2
    expect: {a1: 8, a2: 3, a5: any}
