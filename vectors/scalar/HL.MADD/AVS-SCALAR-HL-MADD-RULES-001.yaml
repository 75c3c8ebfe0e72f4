id: AVS-SCALAR-HL-MADD-RULES-001
summary: "HL.MADD: bystanders, encoding, routing, aliasing, nowhere, readiness"
instruction: HL.MADD
origin: avs fill, with the model's results
run: hl.madd a0, a1, a2, ->a3, a4
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0xaea955bd49247f1c, a1: 0x2f76b947f994dcb7, a2: 0x380219d75a959fd4, a3: -91, a4: -91}
  expect: {a3: 0xaa325481b9188cd8, a4: 0xf0eb5decc64d63ad}
  cases:
  - name: among other values
    given: {sp: -1, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd9d481ae10dbffd0, GLOBAL_PTR: 0x6925cdb2efd49bfd}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x218b660821b3c560, ETEMP_ACR0: 0x61618328a6aded1d, EBARG_TPC_ACR0: 0}}
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of hl.madd x2, a6, a2, ->discard27, x1
    given: {a2: 0x6e2156ad781cd025, a6: 0x4bb297165a8c4df2, x1: -91, x2: 0x9dcb5965f4cf4ee0}
    run: hl.madd x2, a6, a2, ->discard27, x1
    expect: {x1: 0xe2f6109f66157126}
  - name: the fields of hl.madd a6, a5, a4, ->a2, s3
    given: {a2: -91, a4: 0x2964bf29f4bd1907, a5: 0xd0faf86998891a0b, a6: 0x83a159fa758564bf, s3: -91}
    run: hl.madd a6, a5, a4, ->a2, s3
    expect: {a2: 0x111c7f67dfead33c, s3: 0x16d7d203eacb7d13}
  - name: the fields of hl.madd s6, a3, a6, ->s5, t
    given: {a3: 0xdcc86ac0628db8ff, a6: 0xd91a889c8147d021, s5: -91, s6: 0xebccee4ba6bca2b9}
    run: hl.madd s6, a3, a6, ->s5, t
    expect: {s5: 0x8063f6bf9e07de68, t: [0x2c75e2b343f0cc3]}
  - name: the fields of hl.madd a2, t#4, u#1, ->a0, s5
    given: {a0: -91, a2: 0xd3d5679b40d9fb77, s5: -91, t: [24, 25, 26, 0xf8ecea34ba70ff57], u: [0x4cdc81497380e86]}
    run: hl.madd a2, t#4, u#1, ->a0, s5
    expect: {a0: 0x3b683daf3cd80cf7, s5: 0x1387516a0fb7c7f}
  - name: the fields of hl.madd ra, a4, t#4, ->a1, sp
    given: {sp: -91, a1: -91, a4: 0xae0e0724a19e2c06, ra: 0xefacd6a2bd11151d, t: [24, 25, 26, 0x66967641926c3a30]}
    run: hl.madd ra, a4, t#4, ->a1, sp
    expect: {sp: 0x539be3f00351d14, a1: 0x7670a8773559b4de}
  - name: the fields of hl.madd x1, s5, a1, ->s2, a0
    given: {a0: -91, a1: 0xc269e021c5880498, s2: -91, s5: 0xdad88149f0b78cb6, x1: 0x51a931d4e87fcf42}
    run: hl.madd x1, s5, a1, ->s2, a0
    expect: {a0: 0xf425f29a4945dd7e, s2: 0x58b01e21fdeb7584}
  - name: the fields of hl.madd s0, t#1, s6, ->discard28, a6
    given: {a6: -91, s0: 0x1195e9fb52af7765, s6: 0x2bbf47d139300648, t: [0x1590e626cf80b587]}
    run: hl.madd s0, t#1, s6, ->discard28, a6
    expect: {a6: 0x17b405495e07eb6}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a0: 0x2022dde4c7320820, a1: 0x8e0e8058f46eb2bd, a2: 0x1301cb02e9e954d, a3: -91, a4: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: bit 4 inverted
    run: 0x203162c7301e
  - name: bit 5 inverted
    run: 0x203162c7302e
  - name: bit 6 inverted
    run: 0x203162c7304e
  - name: bit 7 inverted
    run: 0x203162c7308e
  - name: bit 8 inverted
    run: 0x203162c7310e
  - name: bit 9 inverted
    run: 0x203162c7320e
  - name: bit 10 inverted
    run: 0x203162c7340e
  - name: bit 16 inverted
    run: 0x203162c6300e
  - name: bit 17 inverted
    run: 0x203162c5300e
  - name: bit 18 inverted
    run: 0x203162c3300e
  - name: bit 19 inverted
    run: 0x203162cf300e
  - name: bit 20 inverted
    run: 0x203162d7300e
  - name: bit 21 inverted
    run: 0x203162e7300e
  - name: bit 29 inverted
    run: 0x203142c7300e
  - name: bit 30 inverted
    run: 0x203122c7300e
  - name: bit 41 inverted
    run: 0x223162c7300e
  - name: bit 42 inverted
    run: 0x243162c7300e
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 0xf0eb682590b7a11, 26, 0x7bc98ccfd70a5d89], u: [28, 29, 30, 0x9fa1418f676def20]}
    run: hl.madd t#4, u#4, t#2, ->u, t
    expect: {t: [0xd1669b1a5294fddf, 24, 0xf0eb682590b7a11, 26], u: [0xf16d1dd2d9ff1231, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xadb5be7291532b39], u: [28, 29, 0xa2bea029f7b4372a, 0x3cb55b8ead8b4a07]}
    run: hl.madd u#4, t#4, u#3, ->t, u
    expect: {t: [0xd7fa4c49f86bdfb9, 24, 25, 26], u: [0xec7c4cb43ec9a6b9, 28, 29, 0xa2bea029f7b4372a]}
  - name: U to U
    given: {u: [0xc380700d98995601, 0x835656f450a38d86, 0xf47a580a5b3e5719]}
    run: hl.madd u#1, u#2, u#3, ->u, u
    expect: {u: [0x1d75e1e26a0f3f16, 0xfc24dfaac282e89f, 0xc380700d98995601, 0x835656f450a38d86]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 0xeffd820ca61041e2, a1: 0xa4f6cb91b66b198a, a2: -91, x3: 0x4180e7428442c708}
    run: hl.madd x3, a0, a1, ->x3, a2
    expect: {a2: 0xfbe74e4fd3eca3ee, x3: 0x1081cd7b0e67d69a}
  - name: RegDst1 is SrcL
    given: {a0: 0x4db311cdac5b6825, a1: 0x10bb4876d0d9ad51, a2: -91, x3: 0x243ff5f1955c1059}
    run: hl.madd x3, a0, a1, ->a2, x3
    expect: {a2: 0xf227ec09696f322e, x3: 0xb00983800cd0863}
  - name: RegDst0 is SrcR
    given: {a0: 0x4a2c51ae2c037150, a1: 0x6dda0aba61dd6825, a2: -91, x3: 0x42eda585057cb534}
    run: hl.madd a0, x3, a1, ->x3, a2
    expect: {a2: 0x1364480ba0da53d2, x3: 0x68b698ab346dfc65}
  - name: RegDst1 is SrcR
    given: {a0: 0xca8c4829e350284f, a1: 0x730a2db885f56e28, a2: -91, x3: 0x2546232446cef013}
    run: hl.madd a0, x3, a1, ->a2, x3
    expect: {a2: 0xe25a1b9194447c05, x3: 0xf837a173641dc433}
  - name: RegDst0 is SrcD
    given: {a0: 0xe3e894b0a17dcd93, a1: 0xa45dcff65aedbee4, a2: -91, x3: 0x8efc0f506a174af4}
    run: hl.madd a0, a1, x3, ->x3, a2
    expect: {a2: 0xa0e1f3c91e0d6c7, x3: 0xab4bb87a9bcc7be0}
  - name: RegDst1 is SrcD
    given: {a0: 0xb2ea9c02e7cc0dcb, a1: 0x7f0760f89a29f6c7, a2: -91, x3: 0xbcfd72462e4d2962}
    run: hl.madd a0, a1, x3, ->a2, x3
    expect: {a2: 0x2795dfe8c6aff42f, x3: 0xd9c02a9cd46f4a47}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x73578e56b36d61de}
    run: hl.madd x3, x3, x3, ->a0, a1
    expect: {a0: 0xd00dbd17a3e35e62, a1: 0x33f7c7d3f34686b0}
  - name: both results to one register
    given: {a0: 0x5a3094d31a45dc42, a1: 0x3dec6304e7eecf92, a2: 0x9ce66e518d65f10e, x3: -91}
    run: hl.madd a0, a1, a2, ->x3, x3
    expect: {x3: 0x15d0db2203e4cced}
  - name: both results to one queue
    given: {a0: 0xefa18da10a83f5c1, a1: 0xe9dd31012847bb8, a2: 0xdf840a09d9786b5f}
    run: hl.madd a0, a1, a2, ->t, t
    expect: {t: [0xff10be53cafc2372, 0xc59f583918e8c917]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x7d2341630509bea3, a1: 0xa61158fc0eb9946c, a2: -91, a3: -91}
    run: hl.madd zero, a0, a1, ->a2, a3
    expect: {a2: 0xa61158fc0eb9946c, a3: -1}
  - name: SrcR is zero
    given: {a0: 0xf87dfc37b3da5ac7, a1: 0x6aff5aad8f9364f6, a2: -91, a3: -91}
    run: hl.madd a0, zero, a1, ->a2, a3
    expect: {a2: 0x6aff5aad8f9364f6, a3: 0}
  - name: SrcD is zero
    given: {a0: 0x9a5f94b5aa7790ba, a1: 0x1922bd8c46a120d2, a2: -91, a3: -91}
    run: hl.madd a0, a1, zero, ->a2, a3
    expect: {a2: 0xa9cc10d1a925f894, a3: 0xf6058af85ecbeef5}
  - name: RegDst0 is zero
    given: {a0: 0x44626e768d8a232b, a1: 0x1ecd8555ce2cee20, a2: 0xf43ee2aff0ddca05, a3: -91}
    run: hl.madd a0, a1, a2, ->zero, a3
    expect: {a3: 0x83a6f6268ab020d}
  - name: RegDst1 is zero
    given: {a0: 0xde135180a96b005b, a1: 0xdd65404c2ee82608, a2: 0x53a7d3c75ed93cfc, a3: -91}
    run: hl.madd a0, a1, a2, ->a3, zero
    expect: {a3: 0xdc2816ff38b6c1d4}
  - name: discard codes
    given: {a0: 0x6a7aff29b694e36f, a1: 0x3b859dc7530c75a3, a2: 0xf7603fc2e2a3fdc9, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.madd a0, a1, a2, ->discard26, discard24
      hl.madd a0, a1, a2, ->discard25, discard28
      hl.madd a0, a1, a2, ->discard29, discard27
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91, a1: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0x166b44d5e43e7826, 0x12d03a45680b3c29, 31]}
    run: hl.madd t#2, u#2, u#3, ->a0, a1
  - name: SrcR finds no u#3
    given: {t: [0xed0134b469fde851, 25, 0x6b25c60e248f01db, 27], u: [28, 29]}
    run: hl.madd t#1, u#3, t#3, ->a0, a1
  - name: SrcD finds no t#3
    given: {t: [24, 25], u: [0x96120a9d5a530308, 0x3ea9d0bb6a26f7a0, 30, 31]}
    run: hl.madd u#1, u#2, t#3, ->a0, a1
