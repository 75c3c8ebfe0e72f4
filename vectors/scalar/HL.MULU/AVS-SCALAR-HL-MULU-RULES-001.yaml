id: AVS-SCALAR-HL-MULU-RULES-001
summary: "HL.MULU: bystanders, every code, own queue, routing, aliasing, threefold aliasing, nowhere, missing entries"
instruction: HL.MULU
origin: avs fill, with the model's results
run: hl.mulu a0, a1, ->a2, a3
expect: {fault: IllegalInstruction}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x1fd288fa2738ef3b, a1: 0xa35d2f4492c98f2f, a2: -91, a3: -91}
  expect: {a2: 0x16c86a57c68e0d5, a3: 0x144ea293372aefe0}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe53a4586ab0b55b1, GLOBAL_PTR: 0x210f7a6aec11162}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb99c75497eea5357, ETEMP_ACR0: 0x4c4e5837643157cf, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xca2d52fbc0911179, a0: 0x93eb0d21abd0ab63, a1: 0xe4793969df05a25b, a2: 0x78a60b53cadd544c, a3: 0x9509bd3969cb5af5, a5: 0x524e9187ae8658d0, a6: 0x7645a96029c62af0, a7: 0xf0cd6b541f8322cc, ra: 0x3f84de6343000485, s0: 0xd2614d7a3d27dac3}
    run: hl.mulu sp, a5, ->s2, s8; hl.mulu a0, a6, ->s3, x0; hl.mulu a1, a7, ->s4, x1; hl.mulu a2, ra, ->s5, x2; hl.mulu a3, s0, ->s6, x3
    expect: {s2: 0x32471c5cb735ca50, s3: 0xcc26c4b8b950ead0, s4: 0x38fced63919e7684, s5: 0xc26aa027be4dfb7c, s6: 0x599ca33bfdadea9f, s8: 0x41009152c01f66e5, x0: 0x44569845cb38cb00, x1: 0xd6e8faaff9c2adb7, x2: 0x1def7b363bbd9449, x3: 0x7a7aa304e3b2dec7}
  - name: turns 5 to 9
    given: {a4: 0x450ce4d033e1b148, a5: 0x744f376be3174243, a6: 0xb3a5205aefba84aa, a7: 0x53b3826a84716b79, ra: 0xbfb322be002fbc15, s1: 0xb8eb827c3a6d9771, s2: 0xcb3f83ab3996cafe, s3: 0x87dcc94264f6e19a, s4: 0x74a5e41df1db6d28, s5: 0xed9b536f6360481e}
    run: hl.mulu a4, s1, ->s7, sp; hl.mulu a5, s2, ->s8, a0; hl.mulu a6, s3, ->x0, a1; hl.mulu a7, s4, ->x1, a2; hl.mulu ra, s5, ->x2, a3
    expect: {sp: 0x31e0ca7dbe9ce1f8, a0: 0x5c57ac438510b485, a1: 0x5f5703330064dd8b, a2: 0x26239460fd3b21da, a3: 0xb1ed271a6c905815, s7: 0xe87f76a3d1d8b8c8, s8: 0x6e09e75e699e9c7a, x0: 0xb8244a4908293844, x1: 0x77efbef1d5fe4fe8, x2: 0x3a7a660f195df276}
  - name: turns 10 to 14
    given: {s0: 0x86096e1d30690229, s1: 0x2727d14df2fa95eb, s2: 0x894dcabe1a20bae5, s3: 0x1c0afe0812860871, s4: 0x43830c4fab55086b, s6: 0xfefa47d8764bcabf, s7: 0x3bb2bc17de6ad849, s8: 0x5cd82d717ae60b33, x0: 0xfb18c473efc2924f, x1: 0xab4fdc612cf6210e}
    run: hl.mulu s0, s6, ->x3, a4; hl.mulu s1, s7, ->sp, a5; hl.mulu s2, s8, ->a0, a6; hl.mulu s3, x0, ->a1, a7; hl.mulu s4, x1, ->a2, ra
    expect: {sp: 0x46f26a1e95410803, a0: 0xb7f9618ca84b129f, a1: 0x7df279450ccf0cdf, a2: 0x2c3b5724cf8e40da, a4: 0x8580661471f87f6a, a5: 0x92183b163809e4d, a6: 0x31cbe6deebae2bcd, a7: 0x1b817d9ed89d062b, ra: 0x2d2d98c8431f3c0d, x3: 0xeb06f754820ff697}
  - name: turns 15 to 19
    given: {sp: 0x8d7225bc37320140, a0: 0x4aa85dc84edd2a33, a1: 0xc2fc820ee7d523d3, s5: 0xc051c10f1f690ed6, s6: 0x4ee100d3c3f32b1f, s7: 0x8bfdbca9885f6530, s8: 0x9907080bcb6ea0df, x0: 0x1b2d0baa7b47a986, x2: 0x491a41bfc002aff7, x3: 0xe20a1c1362c1e78d}
    run: hl.mulu s5, x2, ->a3, s0; hl.mulu s6, x3, ->a4, s1; hl.mulu s7, sp, ->a5, s2; hl.mulu s8, a0, ->a6, s3; hl.mulu x0, a1, ->a7, s4
    expect: {a3: 0xef6a0dacbd2d9a7a, a4: 0x5b4ff295b936b913, a5: 0xb1a334898a9e7c00, a6: 0x55198e767ff1a26d, a7: 0xa6b87a4a5ebc0b72, s0: 0x36eb09bfbac15cc8, s1: 0x45a5c02b907a6e02, s2: 0x4d592c89fc652e32, s3: 0x2ca0acfffb1a65f7, s4: 0x14b2f0fd223d24be}
  - name: turns 20 to 24
    given: {sp: 0x2aa8c5ed5e8e57c8, a2: 0x383bf6ebeadfc679, a3: 0xfea2c443ae660807, a4: 0xf1557d061bf79d34, a5: 0xc2c68ffda0f0de5d, x1: 0xa7f9cd96f20e9e67, x2: 0x53a26443fed70519, x3: 0x330c162b3a8613d1, t: [0xdd09c5b795021634], u: [28, 29, 0xa5fd7e92c0208872]}
    run: hl.mulu x1, a2, ->ra, s5; hl.mulu x2, a3, ->s0, s6; hl.mulu x3, a4, ->s1, s7; hl.mulu sp, a5, ->s2, s8; hl.mulu t#1, u#3, ->s3, x0
    expect: {ra: 0xf33285a2d92588af, s0: 0xe0e00680b5ffebaf, s1: 0xe7252306470a3374, s2: 0x2efad432155553a8, s3: 0x7d9a057b3d398328, s5: 0x24e5fd903eb8ecef, s6: 0x53304c5d5b1e9d81, s7: 0x301f6cd02d21ee1b, s8: 0x2074fc85816bd301, x0: 0x8f522c613e3f24bb}
  - name: turns 25 to 26
    given: {t: [0x6304745cfac6e91b, 0x3b5b5d24cb412030, 0x6d66aad5b579618f], u: [28, 29, 30, 0xa77e22b960aeaefc]}
    run: hl.mulu t#2, u#4, ->s4, x1; hl.mulu t#3, t#1, ->s5, x2
    expect: {s4: 0x526fe764389c4f40, s5: 0xdae34740b8327115, x1: 0x26d5d8c7f6837c3c, x2: 0x2a509b6591fe4582}
  - name: turns 27 to 28
    given: {t: [24, 0xd1e239728b149bcd, 0x9da08357a8ed05ba, 0xb394acd1d01a9add], u: [0x151ec1ad6e827edf]}
    run: hl.mulu t#4, t#2, ->s6, x3; hl.mulu u#1, t#3, ->s7, sp
    expect: {sp: 0xd011ad661aa67e7, s6: 0xfb824c97d955d1f9, s7: 0x73db4805a3bd8906, x3: 0x933b12a4505f4b6d}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 0xaa888ae6b81829f9], u: [0xe6f15b358dfb5196, 0x96746705006853f7, 0x3e220d62bd2aa1d2]}
    run: hl.mulu u#2, t#4, ->s8, a0; hl.mulu u#3, u#1, ->x0, a1
    expect: {a0: 0x64398be2653c9d85, a1: 0x380d2c386a2d01c4, s8: 0x78b19cf982143a3f, x0: 0x43b301ca714430c}
  - name: turns 31
    given: {u: [28, 0xaeaa8cc13f63be1c, 30, 0xccd79fac98ec60ef]}
    run: hl.mulu u#4, u#2, ->x1, a2
    expect: {a2: 0x8bc30657e528db68, x1: 0x966a7d37738fc24}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xbde066fba1a071fb]}
    run: "(hl.mulu t#1, t#1, ->t, t)*2"
    expect: {t: [0x4d79c8df2e0fe22c, 0x5cca166a8b76c764, 0x8cd51cc3ee6f3d36, 0x46beba1e627f8c19]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xe9b20040602a682]}
    run: hl.mulu t#4, t#4, ->t, t
    expect: {t: [0xd55580398892fc, 0xb345d3e51e54da04, 24, 25]}
  - name: all from u#1
    given: {u: [0xffe317f25ae90466]}
    run: "(hl.mulu u#1, u#1, ->u, u)*2"
    expect: {u: [0xff8c735d7244ca36, 0xc2734011d1e5a524, 0xffc633284b26e1c6, 0xe0835008b9bf58a4]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x551894ee84f60315]}
    run: hl.mulu u#4, u#4, ->u, u
    expect: {u: [0x1c495542a7a8f424, 0x77fca2a394657fb9, 28, 29]}
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xcc08d76d9a9de9af], u: [28, 29, 30, 0x212f86f3aae979f]}
    run: hl.mulu t#4, u#4, ->u, t
    expect: {t: [0x1a7304f3836d8e6, 24, 25, 26], u: [0x33e2c6da7dc5cb1, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xcdd835217ccd845f], u: [28, 29, 30, 0xda76339175ae6cbb]}
    run: hl.mulu u#4, t#4, ->t, u
    expect: {t: [0x89b6981b4189c565, 24, 25, 26], u: [0xafa9285e0a625df2, 28, 29, 30]}
  - name: U to U
    given: {u: [0x90f21042a76923d9, 0x10e28fe3aa4d1836]}
    run: hl.mulu u#1, u#2, ->u, u
    expect: {u: [0x98f682ea37468fd, 0xcea0da9a0dcee7c6, 0x90f21042a76923d9, 0x10e28fe3aa4d1836]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a1: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0xd244330695e181f0, x3: 0xf98c56b1c1b270ad}
    run: hl.mulu x3, a0, ->x3, a1
    expect: {a1: 0xccf79a2238c5c70c, x3: 0x41ce0db83b1dcf30}
  - name: RegDst1 is SrcL
    given: {a0: 0x293910231550ef1e, x3: 0xee4611be57b33b1d}
    run: hl.mulu x3, a0, ->a1, x3
    expect: {a1: 0x7f1bc90175410066, x3: 0x265e557677f4a1ca}
  - name: RegDst0 is SrcR
    given: {a0: 0x148e387879f8d10d, x3: 0xaea7f30abd52d7c4}
    run: hl.mulu a0, x3, ->x3, a1
    expect: {a1: 0xe0626ac95dae675, x3: 0x5e96b038e93bf8f4}
  - name: RegDst1 is SrcR
    given: {a0: 0xb6a2f4dc02c97e43, x3: 0x13d53fca9f46813}
    run: hl.mulu a0, x3, ->a1, x3
    expect: {a1: 0xcc5a3cd0a31b96f9, x3: 0xe263b44b7bc231}
  - name: one register in every source
    given: {a0: -91, x3: 0x67ec66d97a23ead9}
    run: hl.mulu x3, x3, ->a0, a1
    expect: {a0: 0x886750c2e2c76bf1, a1: 0x2a301510ca941f48}
  - name: both results to one register
    given: {a0: 0xdfddb270c2e2c69e, a1: 0x33769e8b1040a283, x3: -91}
    run: hl.mulu a0, a1, ->x3, x3
    expect: {x3: 0x2d00e5612684de4b}
  - name: both results to one queue
    given: {a0: 0xf1c47d19cf170f60, a1: 0x4b9021b86068c50c}
    run: hl.mulu a0, a1, ->t, t
    expect: {t: [0x475caf0562971d8c, 0xa12dedb4b2e99880]}
- rule: Sources that are one register are read before a result is written to it
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL and SrcR
    given: {x3: 0x26288a27bc3c7989}
    run: hl.mulu x3, x3, ->x3, a0
    expect: {a0: 0x5b00f6f42dba416, x3: 0xbead9c8869eacb51}
  - name: RegDst1 is SrcL and SrcR
    given: {x3: 0x8e8e1110164a57f2}
    run: hl.mulu x3, x3, ->a0, x3
    expect: {a0: 0xb361fef48e1e60c4, x3: 0x4f61e9c4c7b65802}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  expect: {a1: 0, a2: 0}
  cases:
  - name: SrcL is zero
    given: {a0: 0x90fe385af1bf7276, a2: -91}
    run: hl.mulu zero, a0, ->a1, a2
  - name: SrcR is zero
    given: {a0: 0xf17a8653f2f87434, a2: -91}
    run: hl.mulu a0, zero, ->a1, a2
  - name: RegDst0 is zero
    given: {a0: 0xe6df36eea105d56, a1: 0x8e98c2a0b5d52d62, a2: -91}
    run: hl.mulu a0, a1, ->zero, a2
    expect: {a2: 0x809994871220157}
  - name: RegDst1 is zero
    given: {a0: 0x580e647290d7e575, a1: 0xe0e6476b395b2d9f, a2: -91}
    run: hl.mulu a0, a1, ->a2, zero
    expect: {a2: 0x6190705a870414ab}
  - name: discard codes
    given: {a0: 0x9b5f26710dd0c90e, a1: 0x1247c054acfc0c8e, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.mulu a0, a1, ->discard26, discard24
      hl.mulu a0, a1, ->discard25, discard26
      hl.mulu a0, a1, ->discard28, discard25
      hl.mulu a0, a1, ->discard29, discard28
      hl.mulu a0, a1, ->discard27, discard29
      hl.mulu a0, a1, ->discard24, discard27
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x456a4421d8abf22b, a1: 0x60c9ee33fcba169e, a2: -91, a3: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: hl.mulu t#1, u#2, ->a2, a3
  - name: SrcL is t#2
    given: {t: [24]}
    run: hl.mulu t#2, a1, ->a2, a3
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: hl.mulu t#3, a1, ->a2, a3
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: hl.mulu t#4, a1, ->a2, a3
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: hl.mulu u#1, t#2, ->a2, a3
  - name: SrcL is u#2
    given: {u: [28]}
    run: hl.mulu u#2, a1, ->a2, a3
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: hl.mulu u#3, a1, ->a2, a3
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: hl.mulu u#4, a1, ->a2, a3
  - name: SrcR is t#1
    given: {a0: 0xef3cea0c6451166, a1: 0x9528205f5987e0a6, u: [28, 29, 30, 31]}
    run: hl.mulu u#1, t#1, ->a2, a3
  - name: SrcR is t#2
    given: {a0: 0xef3cea0c6451166, a1: 0x9528205f5987e0a6, t: [24]}
    run: hl.mulu a0, t#2, ->a2, a3
  - name: SrcR is t#3
    given: {a0: 0xef3cea0c6451166, a1: 0x9528205f5987e0a6, t: [24, 25]}
    run: hl.mulu a0, t#3, ->a2, a3
  - name: SrcR is t#4
    given: {a0: 0xef3cea0c6451166, a1: 0x9528205f5987e0a6, t: [24, 25, 26]}
    run: hl.mulu a0, t#4, ->a2, a3
  - name: SrcR is u#1
    given: {a0: 0xef3cea0c6451166, a1: 0x9528205f5987e0a6, t: [24, 25, 26, 27]}
    run: hl.mulu t#1, u#1, ->a2, a3
  - name: SrcR is u#2
    given: {a0: 0xef3cea0c6451166, a1: 0x9528205f5987e0a6, u: [28]}
    run: hl.mulu a0, u#2, ->a2, a3
  - name: SrcR is u#3
    given: {a0: 0xef3cea0c6451166, a1: 0x9528205f5987e0a6, u: [28, 29]}
    run: hl.mulu a0, u#3, ->a2, a3
  - name: SrcR is u#4
    given: {a0: 0xef3cea0c6451166, a1: 0x9528205f5987e0a6, u: [28, 29, 30]}
    run: hl.mulu a0, u#4, ->a2, a3
