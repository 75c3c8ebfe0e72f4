id: AVS-SCALAR-DMA-RULES-001
summary: "DMA: bystanders, every code, nowhere"
instruction: DMA
origin: avs fill, with the model's results
run: dma [a0], a1
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x6e9, a1: 0x9a1, memory: {0x6e7: 96ef5fbe38dfeb04 30aef8a78b5e235a 119513d7b23e2d2d 834015931cda9b54 85c28bcbd0455eae 7faf314401962d05 f14a6afc17c0db8e 14e728f5d52bb9d2 d50f3a95}}
  expect: {memory: {0x9a1: 5fbe38dfeb0430ae f8a78b5e235a1195 13d7b23e2d2d8340 15931cda9b5485c2 8bcbd0455eae7faf 314401962d05f14a 6afc17c0db8e14e7 28f5d52bb9d2d50f}}
  cases:
  - name: among other values
    given: {sp: -1, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5a787e8fca5a1e72, GLOBAL_PTR: 0x4a4c8ebe90b1a0cc}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x789e83de0d49fd59, ETEMP_ACR0: 0xe5873856e8d4f5f3, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turn 1
    given: {sp: 0x60c, s2: 0x8fd, memory: {0x60a: fbbd84cce0830580 3c322415ff220aab d6548eb276c98beb 331a3e2fc7517ba6 150ad669d60d3a77 2fa3cd4661a4db1d 65e03eb383cd7627 1124adcada9efcf1 d4632559}}
    run: dma [sp], s2
    expect: {memory: {0x8fd: 84cce08305803c32 2415ff220aabd654 8eb276c98beb331a 3e2fc7517ba6150a d669d60d3a772fa3 cd4661a4db1d65e0 3eb383cd76271124 adcada9efcf1d463}}
  - name: turn 2
    given: {a0: 0x59a, s3: 0xa1f, memory: {0x598: 89ac9892c8e59085 f00c9d859ee8a740 491c6d48896ff68a f1a8f2daea518b1f 1851b053a8b6529c 95e8224b167ddbf6 38b7dd18fc922e7d 4dc0ddab18268a35 18d2f84f}}
    run: dma [a0], s3
    expect: {memory: {0xa1f: 9892c8e59085f00c 9d859ee8a740491c 6d48896ff68af1a8 f2daea518b1f1851 b053a8b6529c95e8 224b167ddbf638b7 dd18fc922e7d4dc0 ddab18268a3518d2}}
  - name: turn 3
    given: {a1: 0x667, s4: 0xafd, memory: {0x665: b14de72d014ce68d 1178c0a8ce73f2d0 6d3ca3253ab71a5f 0d133690059c3d1e 45d22359067cdc52 ada4c8253876b4b7 38a6305e9eac41f1 c798891258ff126c 8ac16641}}
    run: dma [a1], s4
    expect: {memory: {0xafd: e72d014ce68d1178 c0a8ce73f2d06d3c a3253ab71a5f0d13 3690059c3d1e45d2 2359067cdc52ada4 c8253876b4b738a6 305e9eac41f1c798 891258ff126c8ac1}}
  - name: turn 4
    given: {a2: 0x508, s5: 0x970, memory: {0x506: bdfca4e0825745f7 63f930459719c1d7 526f65d58155d0ce 759db9cd77b10a2f 322e28d1c44557c5 65c9c2c9875959d4 ede2d285a0d210f5 811dd4c3360cb89c f0c345c5}}
    run: dma [a2], s5
    expect: {memory: {0x970: a4e0825745f763f9 30459719c1d7526f 65d58155d0ce759d b9cd77b10a2f322e 28d1c44557c565c9 c2c9875959d4ede2 d285a0d210f5811d d4c3360cb89cf0c3}}
  - name: turn 5
    given: {a3: 0x5ca, s6: 0x852, memory: {0x5c8: c2328a05c30bad9d 44e7b89cd8fbc0ab 36f221184de7e8e5 7100b284173d14fd f3ec79d9b08de6e0 03f6c511d533f173 af50690c292e44e4 ec7eccb869eeed0e 33fc1004}}
    run: dma [a3], s6
    expect: {memory: {0x852: 8a05c30bad9d44e7 b89cd8fbc0ab36f2 21184de7e8e57100 b284173d14fdf3ec 79d9b08de6e003f6 c511d533f173af50 690c292e44e4ec7e ccb869eeed0e33fc}}
  - name: turn 6
    given: {a4: 0x4d2, s7: 0x838, memory: {0x4d0: e7d4725515a6d28b 1d5f6e6972a3ed8c 7ef6667db439d778 a352a6cc434200c9 ab555d8083d825a1 bccb300a0def14b4 c1f322a8ebd59718 508571851584c7a1 62a30595}}
    run: dma [a4], s7
    expect: {memory: {0x838: 725515a6d28b1d5f 6e6972a3ed8c7ef6 667db439d778a352 a6cc434200c9ab55 5d8083d825a1bccb 300a0def14b4c1f3 22a8ebd597185085 71851584c7a162a3}}
  - name: turn 7
    given: {a5: 0x548, s8: 0x8f6, memory: {0x546: d5c811bc78d1e67e 29f511a81f46d189 4f79878ba5e54718 4aba5315e9055d43 17b7343a2b0a2791 a018d129bf6548d8 ff36521d2b04c449 c35d6d5d04f633a2 afe7dd5e}}
    run: dma [a5], s8
    expect: {memory: {0x8f6: 11bc78d1e67e29f5 11a81f46d1894f79 878ba5e547184aba 5315e9055d4317b7 343a2b0a2791a018 d129bf6548d8ff36 521d2b04c449c35d 6d5d04f633a2afe7}}
  - name: turn 8
    given: {a6: 0x58d, x0: 0x859, memory: {0x58b: 957e3e60c0f8cbb7 9994f1815f350542 68f2f6b64d0f94a2 6642f01c8c23a996 9928a46498f2d5d0 73707e0f7f4c0e56 02dc6d756d7c293e bf5fd7c228f298a4 669ed5f6}}
    run: dma [a6], x0
    expect: {memory: {0x859: 3e60c0f8cbb79994 f1815f35054268f2 f6b64d0f94a26642 f01c8c23a9969928 a46498f2d5d07370 7e0f7f4c0e5602dc 6d756d7c293ebf5f d7c228f298a4669e}}
  - name: turn 9
    given: {a7: 0x52f, x1: 0xa0e, memory: {0x52d: e8bfc9a139795405 3e23ed6b4fcaa970 2afde3fc47338e2f 4c427cb96b8b495d e128003ac546cbe8 f742587573ebce78 bf3eab99728e42c6 a62cbb849daa2ce9 563e764f}}
    run: dma [a7], x1
    expect: {memory: {0xa0e: c9a1397954053e23 ed6b4fcaa9702afd e3fc47338e2f4c42 7cb96b8b495de128 003ac546cbe8f742 587573ebce78bf3e ab99728e42c6a62c bb849daa2ce9563e}}
  - name: turn 10
    given: {ra: 0x40c, x2: 0xacb, memory: {0x40a: b59ade8974c1148a b1aaf5bc1ea5757c 465dc03a837ecaf6 9d2c0b99b33b4de2 e369cacc29ca4a0a 8df3098e61b1d3ae a32c61bfce280e17 e5d7e04fdc01ec4c 44924b2b}}
    run: dma [ra], x2
    expect: {memory: {0xacb: de8974c1148ab1aa f5bc1ea5757c465d c03a837ecaf69d2c 0b99b33b4de2e369 cacc29ca4a0a8df3 098e61b1d3aea32c 61bfce280e17e5d7 e04fdc01ec4c4492}}
  - name: turn 11
    given: {s0: 0x4ca, x3: 0xa92, memory: {0x4c8: cd8aa35b73b547ec e063eba1e7f5cb99 ad08a7ce3c36a044 9772b3f4867c4c3e 36900f255d927c6b 991f7aba4358d73e 393d20dfc46682ab 93c38ca39f452843 712d13b9}}
    run: dma [s0], x3
    expect: {memory: {0xa92: a35b73b547ece063 eba1e7f5cb99ad08 a7ce3c36a0449772 b3f4867c4c3e3690 0f255d927c6b991f 7aba4358d73e393d 20dfc46682ab93c3 8ca39f452843712d}}
  - name: turn 13
    given: {sp: 0xa8f, s2: 0x521, memory: {0x51f: 3221b773ae93c5c1 071cf8580d9f1197 1b8eb5f6ac0be78a 45e9986d76e5b957 7484858e524ce980 1b0f6a47ab36997e 13215cbaf9a49853 f58d6a59d38670fb fd8ff573}}
    run: dma [s2], sp
    expect: {memory: {0xa8f: b773ae93c5c1071c f8580d9f11971b8e b5f6ac0be78a45e9 986d76e5b9577484 858e524ce9801b0f 6a47ab36997e1321 5cbaf9a49853f58d 6a59d38670fbfd8f}}
  - name: turn 14
    given: {a0: 0x8bb, s3: 0x5c2, memory: {0x5c0: 22d0f11262a6b4f9 ab6ce5956e362b4c 2175ba401861f6cc ffde2c9571515f1b 1d67b671827ac715 e904cb96a7f89a88 54e00d5c6f8fbe43 71b88432d1c71506 d518cc5f}}
    run: dma [s3], a0
    expect: {memory: {0x8bb: f11262a6b4f9ab6c e5956e362b4c2175 ba401861f6ccffde 2c9571515f1b1d67 b671827ac715e904 cb96a7f89a8854e0 0d5c6f8fbe4371b8 8432d1c71506d518}}
  - name: turn 15
    given: {a1: 0xa80, s4: 0x5fa, memory: {0x5f8: 18586a52b1487a62 6ef60f8ffbbcd3fe 0fa5d0c23444d493 c291d63f231afc22 5a78e284946728fd b242cc3460ff8588 cd31cf98c58c3bda be9259f0f04e0282 76d3a22e}}
    run: dma [s4], a1
    expect: {memory: {0xa80: 6a52b1487a626ef6 0f8ffbbcd3fe0fa5 d0c23444d493c291 d63f231afc225a78 e284946728fdb242 cc3460ff8588cd31 cf98c58c3bdabe92 59f0f04e028276d3}}
  - name: turn 16
    given: {a2: 0x8a8, s5: 0x477, memory: {0x475: 3d26777c75de94ac 6e84e7cf769965ec 598ee460fc2c31f2 87139735ce7918ac b13ce98b324b6ddc 016259955c05376f d3a7206619c9acfd 1688a6fe602862e1 7cab5a39}}
    run: dma [s5], a2
    expect: {memory: {0x8a8: 777c75de94ac6e84 e7cf769965ec598e e460fc2c31f28713 9735ce7918acb13c e98b324b6ddc0162 59955c05376fd3a7 206619c9acfd1688 a6fe602862e17cab}}
  - name: turn 17
    given: {a3: 0x8d8, s6: 0x4ec, memory: {0x4ea: e6829a16a9ad9926 fe3b552915597830 d0a19bd1b8a94e7c 00de70ae7247b5ce 2ec8425524ef64e7 bc5ae1d1a3331bf9 4f7f23b5c755d169 4f532d5ad558d15c 05cd630b}}
    run: dma [s6], a3
    expect: {memory: {0x8d8: 9a16a9ad9926fe3b 552915597830d0a1 9bd1b8a94e7c00de 70ae7247b5ce2ec8 425524ef64e7bc5a e1d1a3331bf94f7f 23b5c755d1694f53 2d5ad558d15c05cd}}
  - name: turn 18
    given: {a4: 0xa04, s7: 0x4a8, memory: {0x4a6: 7b41bccd3b026d72 757daa3733a7377c f54e31d1a2f12c53 a21830a2ff6c7f6d 1d23336ff2a672d4 4745fd5aa818b0d8 f3de73ede563d856 4a239ebe4caf70b3 f286ddd6}}
    run: dma [s7], a4
    expect: {memory: {0xa04: bccd3b026d72757d aa3733a7377cf54e 31d1a2f12c53a218 30a2ff6c7f6d1d23 336ff2a672d44745 fd5aa818b0d8f3de 73ede563d8564a23 9ebe4caf70b3f286}}
  - name: turn 19
    given: {a5: 0xa45, s8: 0x522, memory: {0x520: fac74dec8dfc1d27 145e0f5dca768956 0f81c0b7ca0c760a c567068b58a7c143 a549191bb648d790 178235592447e8ef 7dad97ccf69954ea 90f0740bee9f0dcc a13f80c9}}
    run: dma [s8], a5
    expect: {memory: {0xa45: 4dec8dfc1d27145e 0f5dca7689560f81 c0b7ca0c760ac567 068b58a7c143a549 191bb648d7901782 35592447e8ef7dad 97ccf69954ea90f0 740bee9f0dcca13f}}
  - name: turn 20
    given: {a6: 0x836, x0: 0x467, memory: {0x465: 044c87fa67ea79a3 fdefd4262f76ca60 f6f8fe0fe8ab062d 8c0266936a8d7cd9 621fcc014137ac68 f0caea76721ca5b8 353fb99cf9ac32d6 eaa2c24606e0182a 52c5e3ac}}
    run: dma [x0], a6
    expect: {memory: {0x836: 87fa67ea79a3fdef d4262f76ca60f6f8 fe0fe8ab062d8c02 66936a8d7cd9621f cc014137ac68f0ca ea76721ca5b8353f b99cf9ac32d6eaa2 c24606e0182a52c5}}
  - name: turn 21
    given: {a7: 0x98d, x1: 0x69e, memory: {0x69c: 9436159ecbfa13c5 6b5607619f2b1546 e7518fe88b3c52a0 d8836c50c6dc2cb0 33f304acd5e16fc6 e8768a06587acbc9 7ed4ac4df67bf38c cbc5023331695762 c7cd077b}}
    run: dma [x1], a7
    expect: {memory: {0x98d: 159ecbfa13c56b56 07619f2b1546e751 8fe88b3c52a0d883 6c50c6dc2cb033f3 04acd5e16fc6e876 8a06587acbc97ed4 ac4df67bf38ccbc5 023331695762c7cd}}
  - name: turn 22
    given: {ra: 0x8b9, x2: 0x6fd, memory: {0x6fb: 36f5951836ccee4b 15f31de9537c70b7 7c03510eb83ac62d 20f1f0edd8f0b5ac 03de1ee607fe88d8 2d09a23e05462dc6 d75c4d219d54b995 95e618a2dbdf7d1a 8f7e36c8}}
    run: dma [x2], ra
    expect: {memory: {0x8b9: 951836ccee4b15f3 1de9537c70b77c03 510eb83ac62d20f1 f0edd8f0b5ac03de 1ee607fe88d82d09 a23e05462dc6d75c 4d219d54b99595e6 18a2dbdf7d1a8f7e}}
  - name: turn 23
    given: {s0: 0x9e5, x3: 0x6e8, memory: {0x6e6: fb3e1f3af614071c c94000617fc0b260 68a471fe6bde182e 8a3e5650ca7a915e 1bd81c69ea07d79d 0918a2d1692f8d2b 1bc941bf814010a5 c3fcf5b9b367cfb6 fd7f98fd}}
    run: dma [x3], s0
    expect: {memory: {0x9e5: 1f3af614071cc940 00617fc0b26068a4 71fe6bde182e8a3e 5650ca7a915e1bd8 1c69ea07d79d0918 a2d1692f8d2b1bc9 41bf814010a5c3fc f5b9b367cfb6fd7f}}
  - name: turn 24
    given: {t: [0x5b1], u: [28, 0x9ab], memory: {0x5af: b852299d5fa486c5 de99b11ce795e15c 2d04ead0ec9de290 8f69643ab802b507 2004d1138121a7bb 0742b449cf67cf40 5bf3126588ded4de 559e46135953ba49 16a50c6e}}
    run: dma [t#1], u#2
    expect: {memory: {0x9ab: 299d5fa486c5de99 b11ce795e15c2d04 ead0ec9de2908f69 643ab802b5072004 d1138121a7bb0742 b449cf67cf405bf3 126588ded4de559e 46135953ba4916a5}}
  - name: turn 25
    given: {t: [24, 0x4e4], u: [28, 29, 0x91d], memory: {0x4e2: 5d59958d8afddb70 7e7b96fcac53fe97 08b813eed10ac77b ea5c783650553235 e2474e8c508c43c2 aacb67ece9ba45b4 e708cb7304759c7f 9e1f653b581a4afd dabda0d3}}
    run: dma [t#2], u#3
    expect: {memory: {0x91d: 958d8afddb707e7b 96fcac53fe9708b8 13eed10ac77bea5c 783650553235e247 4e8c508c43c2aacb 67ece9ba45b4e708 cb7304759c7f9e1f 653b581a4afddabd}}
  - name: turn 26
    given: {t: [24, 25, 0x554], u: [28, 29, 30, 0x99d], memory: {0x552: 39e03a63bba6d855 bc9fcbbeb6be9a37 12c78ade46e385dc 37b591da84392b49 8730ea06803f4008 56747463866f690b e03343ebafe5cf92 a8627938d861cabd ff982ae1}}
    run: dma [t#3], u#4
    expect: {memory: {0x99d: 3a63bba6d855bc9f cbbeb6be9a3712c7 8ade46e385dc37b5 91da84392b498730 ea06803f40085674 7463866f690be033 43ebafe5cf92a862 7938d861cabdff98}}
  - name: turn 27
    given: {t: [0xa5b, 25, 26, 0x5a4], memory: {0x5a2: 54738cd65236956f a9b5665791870aec 894f2b9db9d8d50c 81d48aeff7d82b58 03681879f1d293ef c413fbc046ad4776 3b82e9cda992aa77 7b43b35514476ed0 f97cb3fe}}
    run: dma [t#4], t#1
    expect: {memory: {0xa5b: 8cd65236956fa9b5 665791870aec894f 2b9db9d8d50c81d4 8aeff7d82b580368 1879f1d293efc413 fbc046ad47763b82 e9cda992aa777b43 b35514476ed0f97c}}
  - name: turn 28
    given: {t: [24, 0x8c4], u: [0x591], memory: {0x58f: c43ce79f7dae731b 3ba6c8c11cfa7b4e dcddd1a47edb8b08 e30fd462791cc9e7 3d6c9a24d43137ab c2aaaad2b69e020c 3c36f0b4ff129004 a65ece6fd163bdcf 404082c9}}
    run: dma [u#1], t#2
    expect: {memory: {0x8c4: e79f7dae731b3ba6 c8c11cfa7b4edcdd d1a47edb8b08e30f d462791cc9e73d6c 9a24d43137abc2aa aad2b69e020c3c36 f0b4ff129004a65e ce6fd163bdcf4040}}
  - name: turn 29
    given: {t: [24, 25, 0x952], u: [28, 0x6a7], memory: {0x6a5: 48230e59c106bfc7 e663195886b387a2 fc4f70c73842cc56 a06484970267e110 dcfb1abdeee42aa8 a26c2acdfc99335f 3bebb31cfd2aa93e 69f48d15a9fb75e9 6532c7fa}}
    run: dma [u#2], t#3
    expect: {memory: {0x952: 0e59c106bfc7e663 195886b387a2fc4f 70c73842cc56a064 84970267e110dcfb 1abdeee42aa8a26c 2acdfc99335f3beb b31cfd2aa93e69f4 8d15a9fb75e96532}}
  - name: turn 30
    given: {t: [24, 25, 26, 0x890], u: [28, 29, 0x5e7], memory: {0x5e5: 80cdacffa25c63ec 1900f5f0e12cd14f 40fd79d30f23fdc2 1e381f85d08727ed 19b93c8bca02b309 b7462a12f25bd268 ccd11056c4e53803 d213becefce2be4a 52d713fa}}
    run: dma [u#3], t#4
    expect: {memory: {0x890: acffa25c63ec1900 f5f0e12cd14f40fd 79d30f23fdc21e38 1f85d08727ed19b9 3c8bca02b309b746 2a12f25bd268ccd1 1056c4e53803d213 becefce2be4a52d7}}
  - name: turn 31
    given: {u: [0x9dc, 29, 30, 0x6ed], memory: {0x6eb: de595806c818fa6a b20f74fa87469997 55f4fbb4e4e2f990 8b8d3b2e11b3f067 3478d2df35348a48 1043c1ed2371e92f 2ea4a7f89d38126d 84030ac19cf9f2a4 7720e08f}}
    run: dma [u#4], u#1
    expect: {memory: {0x9dc: 5806c818fa6ab20f 74fa8746999755f4 fbb4e4e2f9908b8d 3b2e11b3f0673478 d2df35348a481043 c1ed2371e92f2ea4 a7f89d38126d8403 0ac19cf9f2a47720}}
