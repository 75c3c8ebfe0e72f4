id: PTO-AVS-AGU-LDI-U-ALIAS-001
summary: "LDI.U: routing, aliasing, nowhere, every code"
instruction: LDI.U
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x9f3], u: [28, 29, 30, 31], memory: {0x9f0: 914c8620200bae37}}
    run: ldi.u [t#4, -3], ->u
    expect: {u: [0x37ae0b2020864c91, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x89a], memory: {0x8a0: 1dfc17cc320113b7}}
    run: ldi.u [u#4, 6], ->t
    expect: {t: [0xb7130132cc17fc1d, 24, 25, 26]}
  - name: U to U
    given: {u: [0x982], memory: {0x978: 91d1b25fdae05534}}
    run: ldi.u [u#1, -10], ->u
    expect: {u: [0x3455e0da5fb2d191, 0x982]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x8f8, memory: {0x900: 4119dcd167fef3bf}}
    run: ldi.u [x3, 8], ->x3
    expect: {x3: 0xbff3fe67d1dc1941}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x48: e9c6e6026eb70e7c}}
    run: ldi.u [zero, 72], ->a0
    expect: {a0: 0x7c0eb76e02e6c6e9}
  - name: RegDst is zero
    given: {a0: 0x49f, memory: {0x498: f36027fa266ef74d}}
    run: ldi.u [a0, -7], ->zero
  - name: discard codes
    given: {a0: 0x5e9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x5f0: 851fc0e89996fd54}}
    run: |
      ldi.u [a0, 7], ->discard27
      ldi.u [a0, 7], ->discard26
      ldi.u [a0, 7], ->discard25
      ldi.u [a0, 7], ->discard28
      ldi.u [a0, 7], ->discard24
      ldi.u [a0, 7], ->discard29
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x9fa, a0: 0x710, a1: 0x7f7, a2: 0x9d1, a3: 0xfffffffffffffd01, a4: 0xd80, a5: 0x849, a6: 0x7dc, a7: 0x6f1, ra: 0x667, s0: 0x9f7, memory: {0x500: b1f4b3ed5b7b357d, 0x580: 65fc7704d486b7d7, 0x668: 9fbff8f0f61e7e81, 0x6f0: 63dbd9097e10ff47, 0x710: 7718a992ac3833f6, 0x7d8: 47715cbe7a2c61d6, 0x7f8: 0ba6d3e9c9008e91, 0x848: 3d23a0bae5e2ca7d, 0x9d0: f5131a0ddeb2e4ca, 0x9f0: ebcf36a7ec4a61b0}}
    run: |
      ldi.u [sp, -10], ->s2
      ldi.u [a0, 0], ->s3
      ldi.u [a1, 1], ->s4
      ldi.u [a2, -1], ->s5
      ldi.u [a3, 0x7ff], ->s6
      ldi.u [a4, -0x800], ->s7
      ldi.u [a5, -1], ->s8
      ldi.u [a6, -4], ->x0
      ldi.u [a7, -1], ->x1
      ldi.u [ra, 1], ->x2
      ldi.u [s0, -7], ->x3
    expect: {s2: 0xb0614aeca736cfeb, s3: 0xf63338ac92a91877, s4: 0x918e00c9e9d3a60b, s5: 0xcae4b2de0d1a13f5, s6: 0x7d357b5bedb3f4b1, s7: 0xd7b786d40477fc65, s8: 0x7dcae2e5baa0233d, x0: 0xd6612c7abe5c7147, x1: 0x47ff107e09d9db63, x2: 0x817e1ef6f0f8bf9f, x3: 0xb0614aeca736cfeb}
  - name: turns 11 to 21
    given: {s1: 0x9b5, s2: 0x6b5, s3: 0xaea, s4: 0xa85, s5: 0x7af, s6: 0x66b, s7: 0x491, s8: 0xa47, x0: 0x4dc, x1: 0x994, x2: 0x573, memory: {0x488: 2d0a87760709a986, 0x4d8: 490ae302ee534741, 0x568: df3c84b710049f42, 0x668: fda78c17d92891d9, 0x6c0: fdeb07d2bcfb69f2, 0x7a0: cdc69bb847751239, 0x998: 554d9c1967b358, 0x9a8: a3ff9072d72f5489, 0xa40: 25c6f6db582739af, 0xa90: 35391d25223e6ba9, 0xae8: b1140e04096cd8ce}}
    run: |
      ldi.u [s1, -13], ->sp
      ldi.u [s2, 11], ->a0
      ldi.u [s3, -2], ->a1
      ldi.u [s4, 11], ->a2
      ldi.u [s5, -15], ->a3
      ldi.u [s6, -3], ->a4
      ldi.u [s7, -9], ->a5
      ldi.u [s8, -7], ->a6
      ldi.u [x0, -4], ->a7
      ldi.u [x1, 4], ->ra
      ldi.u [x2, -11], ->s0
    expect: {sp: 0x89542fd77290ffa3, a0: 0xf269fbbcd207ebfd, a1: 0xced86c09040e14b1, a2: 0xa96b3e22251d3935, a3: 0x39127547b89bc6cd, a4: 0xd99128d9178ca7fd, a5: 0x86a9090776870a2d, a6: 0xaf392758dbf6c625, a7: 0x414753ee02e30a49, ra: 0x58b367199c4d55, s0: 0x429f0410b7843cdf}
  - name: turns 22 to 31
    given: {sp: 0xa3a, x3: 0x5a5, t: [0x565, 0x762, 0xa95, 0x9ea], u: [0xa0d, 0x9ef, 0x56d, 0x7f7], memory: {0x568: 3d2819b53678f493 53bd38d14207369b, 0x5b0: 91c26b2b50eda8c6, 0x758: ad701cf43f59280e, 0x800: 1d75136d37c5deb5, 0x9e0: 81723bfc812b946a, 0x9f8: 89688a799c03ee87, 0xa10: 415f4b486a3d06e3, 0xa40: 2ba7446205d3b91a, 0xa90: 6b50c109f902644c}}
    run: |
      ldi.u [x3, 11], ->s1
      ldi.u [sp, 6], ->s2
      ldi.u [t#1, 3], ->s3
      ldi.u [t#2, -10], ->s4
      ldi.u [t#3, -5], ->s5
      ldi.u [t#4, -10], ->s6
      ldi.u [u#1, 3], ->s7
      ldi.u [u#2, 9], ->s8
      ldi.u [u#3, 3], ->x0
      ldi.u [u#4, 9], ->x1
    expect: {s1: 0xc6a8ed502b6bc291, s2: 0x1ab9d3056244a72b, s3: 0x93f47836b519283d, s4: 0xe28593ff41c70ad, s5: 0x4c6402f909c1506b, s6: 0x6a942b81fc3b7281, s7: 0xe3063d6a484b5f41, s8: 0x87ee039c798a6889, x0: 0x9b360742d138bd53, x1: 0xb5dec5376d13751d}
