id: AVS-SCALAR-MADDW-RULES-001
summary: "MADDW: bystanders, every code, own queue, routing, threefold aliasing, nowhere, missing entries"
instruction: MADDW
origin: avs fill, with the model's results
run: maddw a0, a1, a2, ->a3
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x4a36f2f2f1366f2a, a1: 0x52bdc5e6961384f5, a2: 0xebdd7697f2d77ee, a3: -91}
  expect: {a3: 0x45b58320}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc963ab00774088b3, GLOBAL_PTR: 0x279bfeb76466f14a}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x5ab5daad30c0760e, ETEMP_ACR0: 0x1d18b226ff90df5a, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x1324a49c6fe352f8, a0: 0x677d27b052a0c3b3, a1: 0x30956f28615cc716, a2: 0xf8b506c74b214f8, a3: 0x5ff6b213bfe046c6, a5: 0xb9f02c3943bec17, a6: 0xb52b988d93eaf9ea, a7: 0x29a59df93943d92f, ra: 0x1c9a79795a64add6, s0: 0xf509c3dab88268ae, s2: 0xe25b02a076fdd5e3, s3: 0xc8def751991b881e, s4: 0x195e2e90266a5640, s5: 0xfb4fa65973afe044, s6: 0x66e27d580309546a}
    run: maddw sp, a5, s2, ->s8; maddw a0, a6, s3, ->x0; maddw a1, a7, s4, ->x1; maddw a2, ra, s5, ->x2; maddw a3, s0, s6, ->x3
    expect: {s8: 0xffffffff940eea2b, x0: 0x290584bc, x1: 0xffffffffabf6894a, x2: 0xffffffffb998ff94, x3: 0xffffffffcac5defe}
  - name: turns 5 to 9
    given: {a4: 0xd81c750cedbe233b, a5: 0xfe0ce77d3fa8ccf, a6: 0x2dd1a68324d72381, a7: 0x6f43441a9a10f8a8, ra: 0x2db53de1411e3c8a, s1: 0x5f27a35fb196389f, s2: 0xdbc3a8b2612ce467, s3: 0xeb7d059e14b01e5c, s4: 0x4ab415129240456e, s5: 0xcc99903c0a98ff0b, s7: 0xe6024a0e5397bcde, s8: 0x14032e20132d71a2, x0: 0x6d0862c3671a3b05, x1: 0x8048c4476922faf1, x2: 0xe2fd4d005d870208}
    run: maddw a4, s1, s7, ->sp; maddw a5, s2, s8, ->a0; maddw a6, s3, x0, ->a1; maddw a7, s4, x1, ->a2; maddw ra, s5, x2, ->a3
    expect: {sp: 0x3f68683, a0: 0x24f874eb, a1: 0x57441b61, a2: 0x29731b21, a3: 0xffffffff9e1111f6}
  - name: turns 10 to 14
    given: {sp: 0xd2586e28aced35f3, a0: 0x517286836476234c, a1: 0x2561680c03243341, a2: 0xc9d0eaf17109da2, s0: 0xb836db8c9066ae2a, s1: 0xcfa849357045cedd, s2: 0x6e5aa7b314023d98, s3: 0x4683bc0c2f8ab09e, s4: 0x72c450a822052a6e, s6: 0x4b8cb34c7200c4bf, s7: 0x437af0cc0c1726b9, s8: 0x4ff1db12925e4a9b, x0: 0x4647210fec97c3ec, x1: 0x7a12daa0ce0ec2f, x3: 0x392493a8471765ff}
    run: maddw s0, s6, x3, ->a4; maddw s1, s7, sp, ->a5; maddw s2, s8, a0, ->a6; maddw s3, x0, a1, ->a7; maddw s4, x1, a2, ->ra
    expect: {a4: 0x550b7f55, a5: 0x1def81a8, a6: 0x756f5e54, a7: 0x50b95ee9, ra: 0x6160cfd4}
  - name: turns 15 to 19
    given: {sp: 0x6ee47bc7f64faa93, a0: 0x8524f368edf33496, a1: 0xcc619a1479cb4c7e, a3: 0xbc101165b28c3c05, a4: 0xa35d540078cfa290, a5: 0xb200c7834cd01129, a6: 0x673046306fd9fa73, a7: 0x55116dfbbec17e06, s5: 0xc27317e4cd1aaeb4, s6: 0xe713d847869ab90c, s7: 0x9b1d5c5a90dbb143, s8: 0xb6951550bcbf9036, x0: 0x7e536ababdce26b1, x2: 0x6a39421e3ccc1995, x3: 0x987ac9af1040081a}
    run: maddw s5, x2, a3, ->s0; maddw s6, x3, a4, ->s1; maddw s7, sp, a5, ->s2; maddw s8, a0, a6, ->s3; maddw x0, a1, a7, ->s4
    expect: {s0: 0x15937ec9, s1: 0xfffffffffd4ecdc8, s2: 0x745a58a2, s3: 0xffffffffd2a57217, s4: 0xffffffffb5101524}
  - name: turns 20 to 24
    given: {sp: 0xf1424a5b578586f5, a2: 0x3b10d79a9ecad6b7, a3: 0x92b18a3cd3b44df9, a4: 0xf8d3721cd4289d56, a5: 0x6529cee6cb7de11e, ra: 0xe51e9f440ebc740b, s0: 0x52b5060a3db47f08, s1: 0xfde4e88969f6269b, s2: 0xbb74fe7dd36552c3, x1: 0xe861c57e727f71bd, x2: 0xcce21eaeb30694ba, x3: 0xc7f1919007063dd6, t: [0xe0db87b8352519fb], u: [28, 0x81d02d67e1fa8c9d, 0x71bb9ad15d60ec1d]}
    run: maddw x1, a2, ra, ->s5; maddw x2, a3, s0, ->s6; maddw x3, a4, s1, ->s7; maddw sp, a5, s2, ->s8; maddw t#1, u#3, u#2, ->x0
    expect: {s5: 0xffffffffd60cc026, s6: 0x3a9f19f2, s7: 0x7b6b2a7f, s8: 0xffffffff9d497879, x0: 0x841e20c}
  - name: turns 25
    given: {t: [24, 0xafd03a46a4d8954b], u: [28, 29, 0xdfb09d446cfd6334, 0x35e0a838c97f7eab]}
    run: maddw t#2, u#4, u#3, ->x1
    expect: {x1: 0x1659064d}
  - name: turns 26
    given: {t: [0xad0871cea83b37b1, 25, 0xa82e221bd1862b18], u: [28, 29, 30, 0x96cb91453532149b]}
    run: maddw t#3, t#1, u#4, ->x2
    expect: {x2: 0xffffffff94c00833}
  - name: turns 27
    given: {t: [0x4022e0bcc77b7dc5, 0xbe42d24b88f67d37, 26, 0x3069648cb8de7df6]}
    run: maddw t#4, t#2, t#1, ->x3
    expect: {x3: 0xffffffffdd2dab9f}
  - name: turns 28
    given: {t: [24, 0xbe5a68618765dd26, 0x4de568666f0e0be0], u: [0xf768822ba97f5fca]}
    run: maddw u#1, t#3, t#2, ->sp
    expect: {sp: 0x23035be6}
  - name: turns 29
    given: {t: [24, 25, 0x16431dc10e73ab46, 0x6d3ad27d7b72fd27], u: [28, 0xf06c1ebf272c6638]}
    run: maddw u#2, t#4, t#3, ->a0
    expect: {a0: 0x542c95ce}
  - name: turns 30
    given: {t: [24, 25, 26, 0x61c0df2eba68521], u: [0x495c465a8170559b, 29, 0xac4af091bf1257e6]}
    run: maddw u#3, u#1, t#4, ->a1
    expect: {a1: 0xd911b63}
  - name: turns 31
    given: {u: [0x5f6801b1208205b7, 0x7410dcc5915ac5c2, 30, 0x846a74e2035f51f]}
    run: maddw u#4, u#2, u#1, ->a2
    expect: {a2: 0xffffffffcaeca235}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x4df77b1d019fba10]}
    run: "(maddw t#1, t#1, t#1, ->t)*2"
    expect: {t: [0xffffffff92335c10, 0xffffffffc8bafb10, 0x4df77b1d019fba10]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x816c353d43422a02]}
    run: maddw t#4, t#4, t#4, ->t
    expect: {t: [0xffffffffff2ed206, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xee9907b7166245d8]}
    run: "(maddw u#1, u#1, u#1, ->u)*2"
    expect: {u: [0xfffffffff774ae58, 0xffffffffc2d06c18, 0xee9907b7166245d8]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x370c395227adc94e]}
    run: maddw u#4, u#4, u#4, ->u
    expect: {u: [0xffffffff9d655d12, 28, 29, 30]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 0xf794b5fe2d941974, 0x17bab82e82e4cd13], u: [28, 29, 30, 0x20aa633b71d55bb2]}
    run: maddw t#4, u#4, t#3, ->u
    expect: {u: [0xffffffff895f71aa, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xa365bf82c2ff9544], u: [28, 0xc7cdb1c16f981c34, 30, 0x6552e90c0be7789d]}
    run: maddw u#4, t#4, u#2, ->t
    expect: {t: [0x70aa86e8, 24, 25, 26]}
  - name: U to U
    given: {u: [0x7c45765225d3b3ea, 0x1b52c0c08abc38dc, 0x8f98346e6aa17aad]}
    run: maddw u#1, u#2, u#3, ->u
    expect: {u: [0x7fc347c5, 0x7c45765225d3b3ea, 0x1b52c0c08abc38dc, 0x8f98346e6aa17aad]}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {a0: 0x73d94ea3f995bc95, x3: 0x42e3b55d4465502c}
    run: maddw x3, x3, a0, ->x3
    expect: {x3: 0xffffffffb5694425}
  - name: RegDst is SrcL and SrcD
    given: {a0: 0x51b6a67012ac2662, x3: 0x4c08570d37701565}
    run: maddw x3, a0, x3, ->x3
    expect: {x3: 0xffffffff8d61440f}
  - name: RegDst is SrcR and SrcD
    given: {a0: 0x196764f4ca6ccd75, x3: 0xe5a16d14ce7e4848}
    run: maddw a0, x3, x3, ->x3
    expect: {x3: 0xffffffff9c76f930}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0x9b5b15b5c3ca7ce5, a1: 0x8a15fac1158a426b}
    run: maddw zero, a0, a1, ->a2
    expect: {a2: 0x158a426b}
  - name: SrcR is zero
    given: {a0: 0x88fbcb4aff33df44, a1: 0xa946905810fc8e8b}
    run: maddw a0, zero, a1, ->a2
    expect: {a2: 0x10fc8e8b}
  - name: SrcD is zero
    given: {a0: 0x18a969045b48d5a1, a1: 0xac5f26765f2b1f21}
    run: maddw a0, a1, zero, ->a2
    expect: {a2: 0x374d08c1}
  - name: RegDst is zero
    given: {a0: 0x9c82dc7cceea4068, a1: 0x5d688934f8455161, a2: 0x2eb7616e25e1b44f}
    run: maddw a0, a1, a2, ->zero
  - name: discard codes
    given: {a0: 0xff1b6e9bb77ef12, a1: 0x778403fe3612f9dd, a2: 0x49d86c75487acf2, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      maddw a0, a1, a2, ->discard24
      maddw a0, a1, a2, ->discard29
      maddw a0, a1, a2, ->discard25
      maddw a0, a1, a2, ->discard26
      maddw a0, a1, a2, ->discard27
      maddw a0, a1, a2, ->discard28
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0xccb9c00b696dd2b1, a1: 0x6d512937d8823f56, a2: 0x141b9cbaaae71b82, a3: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: maddw t#1, u#2, u#3, ->a3
  - name: SrcL is t#2
    given: {t: [24]}
    run: maddw t#2, a1, a2, ->a3
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: maddw t#3, a1, a2, ->a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: maddw t#4, a1, a2, ->a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: maddw u#1, t#2, t#3, ->a3
  - name: SrcL is u#2
    given: {u: [28]}
    run: maddw u#2, a1, a2, ->a3
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: maddw u#3, a1, a2, ->a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: maddw u#4, a1, a2, ->a3
  - name: SrcR is t#1
    given: {a0: 0x44c8c546f7d47e0a, a1: 0x61f5c47734c66904, a2: 0xf8621526940f53be, u: [28, 29, 30, 31]}
    run: maddw u#1, t#1, u#3, ->a3
  - name: SrcR is t#2
    given: {a0: 0x44c8c546f7d47e0a, a1: 0x61f5c47734c66904, a2: 0xf8621526940f53be, t: [24]}
    run: maddw a0, t#2, a2, ->a3
  - name: SrcR is t#3
    given: {a0: 0x44c8c546f7d47e0a, a1: 0x61f5c47734c66904, a2: 0xf8621526940f53be, t: [24, 25]}
    run: maddw a0, t#3, a2, ->a3
  - name: SrcR is t#4
    given: {a0: 0x44c8c546f7d47e0a, a1: 0x61f5c47734c66904, a2: 0xf8621526940f53be, t: [24, 25, 26]}
    run: maddw a0, t#4, a2, ->a3
  - name: SrcR is u#1
    given: {a0: 0x44c8c546f7d47e0a, a1: 0x61f5c47734c66904, a2: 0xf8621526940f53be, t: [24, 25, 26, 27]}
    run: maddw t#1, u#1, t#3, ->a3
  - name: SrcR is u#2
    given: {a0: 0x44c8c546f7d47e0a, a1: 0x61f5c47734c66904, a2: 0xf8621526940f53be, u: [28]}
    run: maddw a0, u#2, a2, ->a3
  - name: SrcR is u#3
    given: {a0: 0x44c8c546f7d47e0a, a1: 0x61f5c47734c66904, a2: 0xf8621526940f53be, u: [28, 29]}
    run: maddw a0, u#3, a2, ->a3
  - name: SrcR is u#4
    given: {a0: 0x44c8c546f7d47e0a, a1: 0x61f5c47734c66904, a2: 0xf8621526940f53be, u: [28, 29, 30]}
    run: maddw a0, u#4, a2, ->a3
  - name: SrcD is t#1
    given: {a0: 0x924056dbc1adc8ee, a1: 0x859a9c5da0ed212c, a2: 0x8e17a23a92561059, u: [28, 29, 30, 31]}
    run: maddw u#1, u#2, t#1, ->a3
  - name: SrcD is t#2
    given: {a0: 0x924056dbc1adc8ee, a1: 0x859a9c5da0ed212c, a2: 0x8e17a23a92561059, t: [24]}
    run: maddw a0, a1, t#2, ->a3
  - name: SrcD is t#3
    given: {a0: 0x924056dbc1adc8ee, a1: 0x859a9c5da0ed212c, a2: 0x8e17a23a92561059, t: [24, 25]}
    run: maddw a0, a1, t#3, ->a3
  - name: SrcD is t#4
    given: {a0: 0x924056dbc1adc8ee, a1: 0x859a9c5da0ed212c, a2: 0x8e17a23a92561059, t: [24, 25, 26]}
    run: maddw a0, a1, t#4, ->a3
  - name: SrcD is u#1
    given: {a0: 0x924056dbc1adc8ee, a1: 0x859a9c5da0ed212c, a2: 0x8e17a23a92561059, t: [24, 25, 26, 27]}
    run: maddw t#1, t#2, u#1, ->a3
  - name: SrcD is u#2
    given: {a0: 0x924056dbc1adc8ee, a1: 0x859a9c5da0ed212c, a2: 0x8e17a23a92561059, u: [28]}
    run: maddw a0, a1, u#2, ->a3
  - name: SrcD is u#3
    given: {a0: 0x924056dbc1adc8ee, a1: 0x859a9c5da0ed212c, a2: 0x8e17a23a92561059, u: [28, 29]}
    run: maddw a0, a1, u#3, ->a3
  - name: SrcD is u#4
    given: {a0: 0x924056dbc1adc8ee, a1: 0x859a9c5da0ed212c, a2: 0x8e17a23a92561059, u: [28, 29, 30]}
    run: maddw a0, a1, u#4, ->a3
