id: AVS-SCALAR-DMA-RULES-001
summary: "DMA: high addresses, bystanders, every code, own queue, threefold aliasing, nowhere"
instruction: DMA
origin: avs fill, with the model's results
run: dma [a0], a1
expect: {}
cases:
- rule: An address carries past its low 16 bits
  cases:
  - name: across 64 KiB
    given: {a0: 0xfff3, a1: 0x2ffce, memory_size: 262144, memory: {0xfff1: ba5344cd8b3a581d e5f7270347edf7fb 7ea353b65f3119db dc850c1708a16032 f1bf28aa54ea75c3 22917482d548a457 1bdc7fe8693eabe7 1fbcaf5765cb3540 2885358c}}
    expect: {memory: {0x2ffce: 44cd8b3a581de5f7 270347edf7fb7ea3 53b65f3119dbdc85 0c1708a16032f1bf 28aa54ea75c32291 7482d548a4571bdc 7fe8693eabe71fbc af5765cb35402885}}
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
  run: dma [sp], s2
  cases:
  - name: turn 0
    given: {sp: 0x44d, s2: 0xabc, memory: {0x44b: 8440c16fad701a25 64db42b9c4246b17 3555d2b35d8b2fb2 f04b010db27597a5 52a67220bd0ed15e 877f8616f8f1d4c5 9e4e117030cd3770 6acec3b67b660da6 d3628433}}
    expect: {memory: {0xabc: c16fad701a2564db 42b9c4246b173555 d2b35d8b2fb2f04b 010db27597a552a6 7220bd0ed15e877f 8616f8f1d4c59e4e 117030cd37706ace c3b67b660da6d362}}
  - name: turn 1
    given: {a0: 0x48b, s3: 0x953, memory: {0x489: 67888eb276c98beb 331a3e2fc7517ba6 150ad669d60d3a77 2fa3cd4661a4db1d 65e03eb383cd7627 1124adcada9efcf1 d4630cc1d6faf617 d6bc57f6272492f7 a358e60d}}
    run: dma [a0], s3
    expect: {memory: {0x953: 8eb276c98beb331a 3e2fc7517ba6150a d669d60d3a772fa3 cd4661a4db1d65e0 3eb383cd76271124 adcada9efcf1d463 0cc1d6faf617d6bc 57f6272492f7a358}}
  - name: turn 2
    given: {a1: 0x471, s4: 0x9be, memory: {0x46f: c04df68af1a8f2da ea518b1f1851b053 a8b6529c95e8224b 167ddbf638b7dd18 fc922e7d4dc0ddab 18268a3518d2e6a0 c48855c88bab5bdd 0df72329d64e1087 ca997974}}
    run: dma [a1], s4
    expect: {memory: {0x9be: f68af1a8f2daea51 8b1f1851b053a8b6 529c95e8224b167d dbf638b7dd18fc92 2e7d4dc0ddab1826 8a3518d2e6a0c488 55c88bab5bdd0df7 2329d64e1087ca99}}
  - name: turn 3
    given: {a2: 0x4f1, s5: 0xadc, memory: {0x4ef: 435d1a5f0d133690 059c3d1e45d22359 067cdc52ada4c825 3876b4b738a6305e 9eac41f1c7988912 58ff126c8ac1c037 dcb0d84eca4ca3fb 6065c107cb4091e5 c8f158fa}}
    run: dma [a2], s5
    expect: {memory: {0xadc: 1a5f0d133690059c 3d1e45d22359067c dc52ada4c8253876 b4b738a6305e9eac 41f1c798891258ff 126c8ac1c037dcb0 d84eca4ca3fb6065 c107cb4091e5c8f1}}
  - name: turn 4
    given: {a3: 0x466, s6: 0x9bd, memory: {0x464: d67365d58155d0ce 759db9cd77b10a2f 322e28d1c44557c5 65c9c2c9875959d4 ede2d285a0d210f5 811dd4c3360cb89c f0c30222cebcc1df 95fb85c6fd4419b2 dbc4d4e6}}
    run: dma [a3], s6
    expect: {memory: {0x9bd: 65d58155d0ce759d b9cd77b10a2f322e 28d1c44557c565c9 c2c9875959d4ede2 d285a0d210f5811d d4c3360cb89cf0c3 0222cebcc1df95fb 85c6fd4419b2dbc4}}
  - name: turn 5
    given: {a4: 0x452, s7: 0x82f, memory: {0x450: 3210ad9d44e7b89c d8fbc0ab36f22118 4de7e8e57100b284 173d14fdf3ec79d9 b08de6e003f6c511 d533f173af50690c 292e44e4ec7eccb8 69eeed0e33fc61d8 45c10435}}
    run: dma [a4], s7
    expect: {memory: {0x82f: ad9d44e7b89cd8fb c0ab36f221184de7 e8e57100b284173d 14fdf3ec79d9b08d e6e003f6c511d533 f173af50690c292e 44e4ec7eccb869ee ed0e33fc61d845c1}}
  - name: turn 6
    given: {a5: 0x438, s8: 0xa98, memory: {0x436: d405d28b1d5f6e69 72a3ed8c7ef6667d b439d778a352a6cc 434200c9ab555d80 83d825a1bccb300a 0def14b4c1f322a8 ebd5971850857185 1584c7a162a32b0f 1ce695e1}}
    run: dma [a5], s8
    expect: {memory: {0xa98: d28b1d5f6e6972a3 ed8c7ef6667db439 d778a352a6cc4342 00c9ab555d8083d8 25a1bccb300a0def 14b4c1f322a8ebd5 9718508571851584 c7a162a32b0f1ce6}}
  - name: turn 7
    given: {a6: 0x548, x0: 0x8f6, memory: {0x546: d5c811bc78d1e67e 29f511a81f46d189 4f79878ba5e54718 4aba5315e9055d43 17b7343a2b0a2791 a018d129bf6548d8 ff36521d2b04c449 c35d6d5d04f633a2 afe7dd5e}}
    run: dma [a6], x0
    expect: {memory: {0x8f6: 11bc78d1e67e29f5 11a81f46d1894f79 878ba5e547184aba 5315e9055d4317b7 343a2b0a2791a018 d129bf6548d8ff36 521d2b04c449c35d 6d5d04f633a2afe7}}
  - name: turn 8
    given: {a7: 0x58d, x1: 0x859, memory: {0x58b: 957e3e60c0f8cbb7 9994f1815f350542 68f2f6b64d0f94a2 6642f01c8c23a996 9928a46498f2d5d0 73707e0f7f4c0e56 02dc6d756d7c293e bf5fd7c228f298a4 669ed5f6}}
    run: dma [a7], x1
    expect: {memory: {0x859: 3e60c0f8cbb79994 f1815f35054268f2 f6b64d0f94a26642 f01c8c23a9969928 a46498f2d5d07370 7e0f7f4c0e5602dc 6d756d7c293ebf5f d7c228f298a4669e}}
  - name: turn 9
    given: {ra: 0x52f, x2: 0xa0e, memory: {0x52d: e8bfc9a139795405 3e23ed6b4fcaa970 2afde3fc47338e2f 4c427cb96b8b495d e128003ac546cbe8 f742587573ebce78 bf3eab99728e42c6 a62cbb849daa2ce9 563e764f}}
    run: dma [ra], x2
    expect: {memory: {0xa0e: c9a1397954053e23 ed6b4fcaa9702afd e3fc47338e2f4c42 7cb96b8b495de128 003ac546cbe8f742 587573ebce78bf3e ab99728e42c6a62c bb849daa2ce9563e}}
  - name: turn 10
    given: {s0: 0x40c, x3: 0xacb, memory: {0x40a: b59ade8974c1148a b1aaf5bc1ea5757c 465dc03a837ecaf6 9d2c0b99b33b4de2 e369cacc29ca4a0a 8df3098e61b1d3ae a32c61bfce280e17 e5d7e04fdc01ec4c 44924b2b}}
    run: dma [s0], x3
    expect: {memory: {0xacb: de8974c1148ab1aa f5bc1ea5757c465d c03a837ecaf69d2c 0b99b33b4de2e369 cacc29ca4a0a8df3 098e61b1d3aea32c 61bfce280e17e5d7 e04fdc01ec4c4492}}
  - name: turn 11
    given: {sp: 0xa92, s1: 0x4ca, memory: {0x4c8: cd8aa35b73b547ec e063eba1e7f5cb99 ad08a7ce3c36a044 9772b3f4867c4c3e 36900f255d927c6b 991f7aba4358d73e 393d20dfc46682ab 93c38ca39f452843 712d13b9}}
    run: dma [s1], sp
    expect: {memory: {0xa92: a35b73b547ece063 eba1e7f5cb99ad08 a7ce3c36a0449772 b3f4867c4c3e3690 0f255d927c6b991f 7aba4358d73e393d 20dfc46682ab93c3 8ca39f452843712d}}
  - name: turn 12
    given: {a0: 0x9b5, s2: 0x41b, memory: {0x419: 49a48d07ea90b209 423ba44bae02a1e8 8ecb759ccd4c150c 716d114cfbcc12d0 cf02cb8a2609619b fa7ce3bfb1c7a4a6 9bb40048d2a8e54f e2e79fa6f8d8f89a b30c941d}}
    run: dma [s2], a0
    expect: {memory: {0x9b5: 8d07ea90b209423b a44bae02a1e88ecb 759ccd4c150c716d 114cfbcc12d0cf02 cb8a2609619bfa7c e3bfb1c7a4a69bb4 0048d2a8e54fe2e7 9fa6f8d8f89ab30c}}
  - name: turn 13
    given: {a1: 0xa38, s3: 0x67c, memory: {0x67a: 712fb5f6ac0be78a 45e9986d76e5b957 7484858e524ce980 1b0f6a47ab36997e 13215cbaf9a49853 f58d6a59d38670fb fd8f3d9d8a31a918 1b20be4cd5f4086f d772a76d}}
    run: dma [s3], a1
    expect: {memory: {0xa38: b5f6ac0be78a45e9 986d76e5b9577484 858e524ce9801b0f 6a47ab36997e1321 5cbaf9a49853f58d 6a59d38670fbfd8f 3d9d8a31a9181b20 be4cd5f4086fd772}}
  - name: turn 14
    given: {a2: 0x9d4, s4: 0x4d9, memory: {0x4d7: 7fd3ba401861f6cc ffde2c9571515f1b 1d67b671827ac715 e904cb96a7f89a88 54e00d5c6f8fbe43 71b88432d1c71506 d51803124f21a826 f6cf4686bbcb1035 985ea149}}
    run: dma [s4], a2
    expect: {memory: {0x9d4: ba401861f6ccffde 2c9571515f1b1d67 b671827ac715e904 cb96a7f89a8854e0 0d5c6f8fbe4371b8 8432d1c71506d518 03124f21a826f6cf 4686bbcb1035985e}}
  - name: turn 15
    given: {a3: 0xa94, s5: 0x6f3, memory: {0x6f1: 1e2bd0c23444d493 c291d63f231afc22 5a78e284946728fd b242cc3460ff8588 cd31cf98c58c3bda be9259f0f04e0282 76d370f6fe1742d1 1f57ce4d7aa159aa b72ddf85}}
    run: dma [s5], a3
    expect: {memory: {0xa94: d0c23444d493c291 d63f231afc225a78 e284946728fdb242 cc3460ff8588cd31 cf98c58c3bdabe92 59f0f04e028276d3 70f6fe1742d11f57 ce4d7aa159aab72d}}
  - name: turn 16
    given: {a4: 0xa39, s6: 0x665, memory: {0x663: 3c37e460fc2c31f2 87139735ce7918ac b13ce98b324b6ddc 016259955c05376f d3a7206619c9acfd 1688a6fe602862e1 7cab325a733cdf12 f42584a3ba59aef4 1f38ae3c}}
    run: dma [s6], a4
    expect: {memory: {0xa39: e460fc2c31f28713 9735ce7918acb13c e98b324b6ddc0162 59955c05376fd3a7 206619c9acfd1688 a6fe602862e17cab 325a733cdf12f425 84a3ba59aef41f38}}
  - name: turn 17
    given: {a5: 0xa87, s7: 0x564, memory: {0x562: 2b829bd1b8a94e7c 00de70ae7247b5ce 2ec8425524ef64e7 bc5ae1d1a3331bf9 4f7f23b5c755d169 4f532d5ad558d15c 05cd659456e51efa a381a1c7bd623680 9b0a037e}}
    run: dma [s7], a5
    expect: {memory: {0xa87: 9bd1b8a94e7c00de 70ae7247b5ce2ec8 425524ef64e7bc5a e1d1a3331bf94f7f 23b5c755d1694f53 2d5ad558d15c05cd 659456e51efaa381 a1c7bd6236809b0a}}
  - name: turn 18
    given: {a6: 0x93b, s8: 0x69c, memory: {0x69a: 499231d1a2f12c53 a21830a2ff6c7f6d 1d23336ff2a672d4 4745fd5aa818b0d8 f3de73ede563d856 4a239ebe4caf70b3 f28644deeb7ad1e1 94406872eddc141f 46d5fd5f}}
    run: dma [s8], a6
    expect: {memory: {0x93b: 31d1a2f12c53a218 30a2ff6c7f6d1d23 336ff2a672d44745 fd5aa818b0d8f3de 73ede563d8564a23 9ebe4caf70b3f286 44deeb7ad1e19440 6872eddc141f46d5}}
  - name: turn 19
    given: {a7: 0xa04, x0: 0x5db, memory: {0x5d9: 1a0ec0b7ca0c760a c567068b58a7c143 a549191bb648d790 178235592447e8ef 7dad97ccf69954ea 90f0740bee9f0dcc a13f808e5ff99882 f8c668523f7ffb56 14c8ebf0}}
    run: dma [x0], a7
    expect: {memory: {0xa04: c0b7ca0c760ac567 068b58a7c143a549 191bb648d7901782 35592447e8ef7dad 97ccf69954ea90f0 740bee9f0dcca13f 808e5ff99882f8c6 68523f7ffb5614c8}}
  - name: turn 20
    given: {ra: 0xaaf, x1: 0x5d8, memory: {0x5d6: aca8062d8c026693 6a8d7cd9621fcc01 4137ac68f0caea76 721ca5b8353fb99c f9ac32d6eaa2c246 06e0182a52c5fb19 f303ab5e94ffd464 d64b7dcbdafed15c 0fe264fb}}
    run: dma [x1], ra
    expect: {memory: {0xaaf: 062d8c0266936a8d 7cd9621fcc014137 ac68f0caea76721c a5b8353fb99cf9ac 32d6eaa2c24606e0 182a52c5fb19f303 ab5e94ffd464d64b 7dcbdafed15c0fe2}}
  - name: turn 21
    given: {s0: 0x8ae, x2: 0x559, memory: {0x557: 7bc01546e7518fe8 8b3c52a0d8836c50 c6dc2cb033f304ac d5e16fc6e8768a06 587acbc97ed4ac4d f67bf38ccbc50233 31695762c7cd4b9e 7d935b367e35affb 61062fcd}}
    run: dma [x2], s0
    expect: {memory: {0x8ae: 1546e7518fe88b3c 52a0d8836c50c6dc 2cb033f304acd5e1 6fc6e8768a06587a cbc97ed4ac4df67b f38ccbc502333169 5762c7cd4b9e7d93 5b367e35affb6106}}
  - name: turn 22
    given: {s1: 0x80d, x3: 0x5f1, memory: {0x5ef: f0bb510eb83ac62d 20f1f0edd8f0b5ac 03de1ee607fe88d8 2d09a23e05462dc6 d75c4d219d54b995 95e618a2dbdf7d1a 8f7e7363983565f5 c0f4a0f87435100a d7c77a15}}
    run: dma [x3], s1
    expect: {memory: {0x80d: 510eb83ac62d20f1 f0edd8f0b5ac03de 1ee607fe88d82d09 a23e05462dc6d75c 4d219d54b99595e6 18a2dbdf7d1a8f7e 7363983565f5c0f4 a0f87435100ad7c7}}
  - name: turn 23
    given: {sp: 0x503, s2: 0xa91, memory: {0x501: 6d6b71fe6bde182e 8a3e5650ca7a915e 1bd81c69ea07d79d 0918a2d1692f8d2b 1bc941bf814010a5 c3fcf5b9b367cfb6 fd7f11ac82fa9bfc e33db5a0cf97e711 f9fca59a}}
    expect: {memory: {0xa91: 71fe6bde182e8a3e 5650ca7a915e1bd8 1c69ea07d79d0918 a2d1692f8d2b1bc9 41bf814010a5c3fc f5b9b367cfb6fd7f 11ac82fa9bfce33d b5a0cf97e711f9fc}}
  - name: turn 24
    given: {t: [0x657], u: [28, 0x810], memory: {0x655: 3a48ead0ec9de290 8f69643ab802b507 2004d1138121a7bb 0742b449cf67cf40 5bf3126588ded4de 559e46135953ba49 16a5b8dec9b7bae9 8d5196f9ae0b67fe 4f6dfe7c}}
    run: dma [t#1], u#2
    expect: {memory: {0x810: ead0ec9de2908f69 643ab802b5072004 d1138121a7bb0742 b449cf67cf405bf3 126588ded4de559e 46135953ba4916a5 b8dec9b7bae98d51 96f9ae0b67fe4f6d}}
  - name: turn 25
    given: {t: [24, 0x54e], u: [28, 29, 0xae0], memory: {0x54c: 566813eed10ac77b ea5c783650553235 e2474e8c508c43c2 aacb67ece9ba45b4 e708cb7304759c7f 9e1f653b581a4afd dabd22b8cf5ce1fd 4c58f5f7cd9fea93 07d2a7a0}}
    run: dma [t#2], u#3
    expect: {memory: {0xae0: 13eed10ac77bea5c 783650553235e247 4e8c508c43c2aacb 67ece9ba45b4e708 cb7304759c7f9e1f 653b581a4afddabd 22b8cf5ce1fd4c58 f5f7cd9fea9307d2}}
  - name: turn 26
    given: {t: [24, 25, 0x6fa], u: [28, 29, 30, 0xad4], memory: {0x6f8: 973791da84392b49 8730ea06803f4008 56747463866f690b e03343ebafe5cf92 a8627938d861cabd ff98c13b94383d45 8bdf8e1283292ccb 7be0470516696802 fbecb688}}
    run: dma [t#3], u#4
    expect: {memory: {0xad4: 91da84392b498730 ea06803f40085674 7463866f690be033 43ebafe5cf92a862 7938d861cabdff98 c13b94383d458bdf 8e1283292ccb7be0 470516696802fbec}}
  - name: turn 27
    given: {t: [0x9a0, 25, 26, 0x53e], memory: {0x53c: a7fb1879f1d293ef c413fbc046ad4776 3b82e9cda992aa77 7b43b35514476ed0 f97cab78bc53847f dc7237571fb25efa 67fdf8c782d31ebc 6764a7532131e79f 7daededc}}
    run: dma [t#4], t#1
    expect: {memory: {0x9a0: 1879f1d293efc413 fbc046ad47763b82 e9cda992aa777b43 b35514476ed0f97c ab78bc53847fdc72 37571fb25efa67fd f8c782d31ebc6764 a7532131e79f7dae}}
  - name: turn 28
    given: {t: [24, 0x871], u: [0x43f], memory: {0x43d: 64b4c9e73d6c9a24 d43137abc2aaaad2 b69e020c3c36f0b4 ff129004a65ece6f d163bdcf40404518 5fc392ebe73ba333 04817855c5c8e1f8 e1a95b5481540e59 c1065043}}
    run: dma [u#1], t#2
    expect: {memory: {0x871: c9e73d6c9a24d431 37abc2aaaad2b69e 020c3c36f0b4ff12 9004a65ece6fd163 bdcf404045185fc3 92ebe73ba3330481 7855c5c8e1f8e1a9 5b5481540e59c106}}
  - name: turn 29
    given: {t: [24, 25, 0x99c], u: [28, 0x592], memory: {0x590: 012de110dcfb1abd eee42aa8a26c2acd fc99335f3bebb31c fd2aa93e69f48d15 a9fb75e96532f731 674735b4da2256c8 55c6f5df8af9bddc c979cf953524acff a25cfe24}}
    run: dma [u#2], t#3
    expect: {memory: {0x99c: e110dcfb1abdeee4 2aa8a26c2acdfc99 335f3bebb31cfd2a a93e69f48d15a9fb 75e96532f7316747 35b4da2256c855c6 f5df8af9bddcc979 cf953524acffa25c}}
  - name: turn 30
    given: {t: [24, 25, 26, 0xa1f], u: [28, 29, 0x4e0], memory: {0x4de: 104727ed19b93c8b ca02b309b7462a12 f25bd268ccd11056 c4e53803d213bece fce2be4a52d79d9d 167f582947cc39f0 f01275820ef91e60 7cbbfaba2e775806 c818f5e3}}
    run: dma [u#3], t#4
    expect: {memory: {0xa1f: 27ed19b93c8bca02 b309b7462a12f25b d268ccd11056c4e5 3803d213becefce2 be4a52d79d9d167f 582947cc39f0f012 75820ef91e607cbb faba2e775806c818}}
  - name: turn 31
    given: {u: [0xacc, 29, 30, 0x636], memory: {0x634: 9b77f0673478d2df 35348a481043c1ed 2371e92f2ea4a7f8 9d38126d84030ac1 9cf9f2a4772014e7 e6dd5b13b858f51c 2fdf8946798e7f03 1b64b7fb9d2c51d7 111ba589}}
    run: dma [u#4], u#1
    expect: {memory: {0xacc: f0673478d2df3534 8a481043c1ed2371 e92f2ea4a7f89d38 126d84030ac19cf9 f2a4772014e7e6dd 5b13b858f51c2fdf 8946798e7f031b64 b7fb9d2c51d7111b}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x6e0], memory: {0x6de: 7130a6c16e1a3028 481ec8e1cc4b22bc 5d3780a6d6c3a70a ea2066853850b990 bc542d77edb0d7e2 77f3eefffdfc0d46 a069faaef58ffa95 a8b1e1dbc5ccbc7c 4bc8b8db}}
    run: dma [t#1], t#1
  - name: all from t#4
    given: {t: [24, 25, 26, 0x42a], memory: {0x428: 9579d874d64a938b db375ff0c8812b51 f9dafe0c7db3b0f3 a65d28868531cdb9 4a83a387b62df52d ee7f6b422f3ef3b0 601a188b799e65fa 539ce281a837299d ea34a3de}}
    run: dma [t#4], t#4
  - name: all from u#1
    given: {u: [0x62f], memory: {0x62d: ebe921e26cc4b0af 214bec09cf0ba335 6dc5300cc1314162 42e79e4163b9c853 f0f1d74462b8d87a 308daabbc48ab389 ca5279e9e6d8fbba 15688c34ff519d1b 2109bcb0}}
    run: dma [u#1], u#1
  - name: all from u#4
    given: {u: [28, 29, 30, 0x4c6], memory: {0x4c4: f93b7637f183ccdc a69ff4385aa0eb94 c5da40b9a64b22cf b33511f817bb86eb d3fb0a366976d49d 67f6c76d6bdd061f 8a497db224f63bbd b21e1cb868461c4e 2c2b3b7d}}
    run: dma [u#4], u#4
