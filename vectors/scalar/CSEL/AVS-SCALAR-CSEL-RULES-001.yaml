id: AVS-SCALAR-CSEL-RULES-001
summary: "CSEL: selection, bystanders, every code, own queue, encoding, routing, aliasing, threefold aliasing, nowhere, missing entries"
instruction: CSEL
origin: avs fill, with the model's results
run: csel a0, a1, a2, ->a3
expect: {fault: IllegalInstruction}
cases:
- rule: Any bit of SrcP selects SrcL, and only SrcR is ever negated
  given: {a0: 0xad97}
  run: |
    csel sp, a0, a1, ->a2
    csel a3, a0, a1.alias1, ->a4
    csel a5, a0, a1.alias2, ->a6
    csel a7, a0, a1.neg, ->ra
    csel s0, a0, a1, ->s1
    csel s2, a0, a1.alias1, ->s3
    csel s4, a0, a1.alias2, ->s5
    csel s6, a0, a1.neg, ->s7
    csel s8, a0, a1, ->x0
  expect: {a2: 0xad97, a4: 0xad97, a6: 0xad97, ra: 0xad97, s1: 0xad97, s3: 0xad97, s5: 0xad97, s7: 0xad97, x0: 0xad97}
  cases:
  - name: only bit 0 to 8
    given: {sp: 1, a1: 0x6331f30b0ccc1426, a3: 2, a5: 4, a7: 8, s0: 16, s2: 32, s4: 64, s6: 0x80, s8: 0x100}
  - name: only bit 9 to 17
    given: {sp: 0x200, a1: 0x6331f30b0ccc1426, a3: 0x400, a5: 0x800, a7: 0x1000, s0: 0x2000, s2: 0x4000, s4: 0x8000, s6: 0x10000, s8: 0x20000}
    run: &run1 |
      csel sp, a0, a1.alias1, ->a2
      csel a3, a0, a1.alias2, ->a4
      csel a5, a0, a1.neg, ->a6
      csel a7, a0, a1, ->ra
      csel s0, a0, a1.alias1, ->s1
      csel s2, a0, a1.alias2, ->s3
      csel s4, a0, a1.neg, ->s5
      csel s6, a0, a1, ->s7
      csel s8, a0, a1.alias1, ->x0
  - name: only bit 18 to 26
    given: {sp: 0x40000, a1: 0x6331f30b0ccc1426, a3: 0x80000, a5: 0x100000, a7: 0x200000, s0: 0x400000, s2: 0x800000, s4: 0x1000000, s6: 0x2000000, s8: 0x4000000}
    run: &run2 |
      csel sp, a0, a1.alias2, ->a2
      csel a3, a0, a1.neg, ->a4
      csel a5, a0, a1, ->a6
      csel a7, a0, a1.alias1, ->ra
      csel s0, a0, a1.alias2, ->s1
      csel s2, a0, a1.neg, ->s3
      csel s4, a0, a1, ->s5
      csel s6, a0, a1.alias1, ->s7
      csel s8, a0, a1.alias2, ->x0
  - name: only bit 27 to 35
    given: {sp: 0x8000000, a1: 0x6331f30b0ccc1426, a3: 0x10000000, a5: 0x20000000, a7: 0x40000000, s0: 0x80000000, s2: 0x100000000, s4: 0x200000000, s6: 0x400000000, s8: 0x800000000}
    run: |
      csel sp, a0, a1.neg, ->a2
      csel a3, a0, a1, ->a4
      csel a5, a0, a1.alias1, ->a6
      csel a7, a0, a1.alias2, ->ra
      csel s0, a0, a1.neg, ->s1
      csel s2, a0, a1, ->s3
      csel s4, a0, a1.alias1, ->s5
      csel s6, a0, a1.alias2, ->s7
      csel s8, a0, a1.neg, ->x0
  - name: only bit 36 to 44
    given: {sp: 0x1000000000, a1: 0x6331f30b0ccc1426, a3: 0x2000000000, a5: 0x4000000000, a7: 0x8000000000, s0: 0x10000000000, s2: 0x20000000000, s4: 0x40000000000, s6: 0x80000000000, s8: 0x100000000000}
  - name: only bit 45 to 53
    given: {sp: 0x200000000000, a1: 0x6331f30b0ccc1426, a3: 0x400000000000, a5: 0x800000000000, a7: 0x1000000000000, s0: 0x2000000000000, s2: 0x4000000000000, s4: 0x8000000000000, s6: 0x10000000000000, s8: 0x20000000000000}
    run: *run1
  - name: only bit 54 to 62
    given: {sp: 0x40000000000000, a1: 0x6331f30b0ccc1426, a3: 0x80000000000000, a5: 0x100000000000000, a7: 0x200000000000000, s0: 0x400000000000000, s2: 0x800000000000000, s4: 0x1000000000000000, s6: 0x2000000000000000, s8: 0x4000000000000000}
    run: *run2
  - name: only bit 63
    given: {sp: 0x8000000000000000, a1: 0x6331f30b0ccc1426}
    run: csel sp, a0, a1.neg, ->a2
    expect: {a2: 0xad97}
  - name: negated 0 to the smallest
    given: {a2: 1, a4: -1, a6: 0x7fffffffffffffff, ra: 0x8000000000000000}
    run: csel sp, a0, sp.neg, ->a1; csel sp, a0, a2.neg, ->a3; csel sp, a0, a4.neg, ->a5; csel sp, a0, a6.neg, ->a7; csel sp, a0, ra.neg, ->s0
    expect: {a3: -1, a5: 1, a7: 0x8000000000000001, s0: 0x8000000000000000}
- rule: What the instruction does not name stays as it is
  given: {a1: 0x5d7e19dcbe0a526e, a2: 0x53ce6c4ca7d89f56, a3: -91}
  expect: {a3: 0x53ce6c4ca7d89f56}
  cases:
  - name: among other values
    given: {sp: -1, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x69348871c878670, GLOBAL_PTR: 0xd85b0831f6688ffe}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xff86c8c4e1076260, ETEMP_ACR0: 0x5bd6a8f53526f1b0, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x63fb31fe2f4607ad, a0: 0x56d57261362c01ca, a1: 0x7a6b6ffecafe7315, a2: 0xec2644d2576b5c15, a3: 0xce6a628a8f781c7b, a5: 0x92be5f985d99fe62, a6: 0x201873209088293d, a7: 0xbac09569dbb4e4b2, ra: 0xc34cb2d2b27f58ab, s0: 0xf37fe569161b3c56, s2: 0x1fa178ab4cdc1ba6, s3: 0xb617bb60709276ec, s4: 0x9a32b19910db9660, s5: 0x334dd852b62ee2cc, s6: 0x40f3cb7560a0c85f}
    run: csel sp, a5, s2.neg, ->s8; csel a0, a6, s3.alias2, ->x0; csel a1, a7, s4.alias1, ->x1; csel a2, ra, s5, ->x2; csel a3, s0, s6.neg, ->x3
    expect: {s8: 0x92be5f985d99fe62, x0: 0x201873209088293d, x1: 0xbac09569dbb4e4b2, x2: 0xc34cb2d2b27f58ab, x3: 0xf37fe569161b3c56}
  - name: turns 5 to 9
    given: {a4: 0xc3e9666780d3ed4a, a5: 0x211d2ddbfc079a0b, a6: 0x513595c2043d77e5, a7: 0xd19ba0ec30aad488, ra: 0x61204cc236d11b50, s1: 0x20006ae9d5a53eb1, s2: 0xf9e0317d94ad4681, s3: 0x68e6424f515ec294, s4: 0x631902ab4e90e70, s5: 0xc608db48bbc94c6f, s7: 0x143c795047498b1c, s8: 0x7d636275d903cf54, x0: 0x9ce133e6f50780d5, x1: 0x6801f4fbc2a76d02, x2: 0x42908340bee0de74}
    run: csel a4, s1, s7.alias2, ->sp; csel a5, s2, s8.alias1, ->a0; csel a6, s3, x0, ->a1; csel a7, s4, x1.neg, ->a2; csel ra, s5, x2.alias2, ->a3
    expect: {sp: 0x20006ae9d5a53eb1, a0: 0xf9e0317d94ad4681, a1: 0x68e6424f515ec294, a2: 0x631902ab4e90e70, a3: 0xc608db48bbc94c6f}
  - name: turns 10 to 14
    given: {sp: 0xd9b3ebfa168de5b, a0: 0x5afe48ae1cbad1af, a1: 0x2b6f2c3e82f1743c, a2: 0x4feed9c5d5a84f50, s0: 0x912ba71e23b4511c, s1: 0x550a5e3de83c82b8, s2: 0xf9b744015ffedab5, s3: 0x511e54b6e54d1d4a, s6: 0xdaaa0e80c17a4bad, s7: 0x862992ff719e1963, s8: 0x946a0c2e049fb927, x0: 0xcd3dcba4ea9ff252, x1: 0x96dcaeaf4e459ab, x3: 0xa221cb126aea970}
    run: csel s0, s6, x3.alias1, ->a4; csel s1, s7, sp, ->a5; csel s2, s8, a0.neg, ->a6; csel s3, x0, a1.alias2, ->a7; csel s4, x1, a2.alias1, ->ra
    expect: {a4: 0xdaaa0e80c17a4bad, a5: 0x862992ff719e1963, a6: 0x946a0c2e049fb927, a7: 0xcd3dcba4ea9ff252, ra: 0x4feed9c5d5a84f50}
  - name: turns 15 to 19
    given: {sp: 0x1853a676c6a246fe, a0: 0x99cd318e27bea49a, a1: 0x2ee6b61523be42ae, a3: 0xe6bfbbb08fd04927, a4: 0x59298593ec1c59a3, a5: 0xe2e0cf16889e3cc4, a6: 0xc25d51878b15719c, a7: 0x82057a865d4b56cb, s5: 0x51d5b2fb55d3f525, s6: 0x814d77d4742f5ecf, s7: 0xf683f55c0dd628cf, s8: 0x586fbc92e414cf98, x0: 0xb9f987ffb703445d, x2: 0x2d7ec6deea3722c6, x3: 0xb161694c1255009c}
    run: csel s5, x2, a3, ->s0; csel s6, x3, a4.neg, ->s1; csel s7, sp, a5.alias2, ->s2; csel s8, a0, a6.alias1, ->s3; csel x0, a1, a7, ->s4
    expect: {s0: 0x2d7ec6deea3722c6, s1: 0xb161694c1255009c, s2: 0x1853a676c6a246fe, s3: 0x99cd318e27bea49a, s4: 0x2ee6b61523be42ae}
  - name: turns 20 to 24
    given: {sp: 0x84f80f994407c274, a2: 0x96c78ff90f669e9e, a3: 0xac201abc9271a3b4, a4: 0xa3b4a3655cafb38d, a5: 0xd90e75da525d7024, ra: 0x93e5b1b3f2d90963, s0: 0xa14e43e6047888e1, s1: 0xeafded6bc47415a2, s2: 0x5548d9d0efd68294, x1: 0x742ca381505105b, x2: 0xc8b1934780c64c39, x3: 0x413c3dd531059c7a, t: [0x85400efb166a09a7], u: [28, 0xb33558f6bd669498, 0xb4c12ef811d680ea]}
    run: csel x1, a2, ra.neg, ->s5; csel x2, a3, s0.alias2, ->s6; csel x3, a4, s1.alias1, ->s7; csel sp, a5, s2, ->s8; csel t#1, u#3, u#2.neg, ->x0
    expect: {s5: 0x96c78ff90f669e9e, s6: 0xac201abc9271a3b4, s7: 0xa3b4a3655cafb38d, s8: 0xd90e75da525d7024, x0: 0xb4c12ef811d680ea}
  - name: turns 25
    given: {t: [24, 0x9716e69cd59870f1], u: [28, 29, 0x8bc45a2b0fe6e0bf, 0xf7742066d18c7de]}
    run: csel t#2, u#4, u#3.alias2, ->x1
    expect: {x1: 0xf7742066d18c7de}
  - name: turns 26
    given: {t: [0xd0cb78af79482fd1, 25, 0x5a6d81e9b49742df], u: [28, 29, 30, 0x376fa85a919ee08]}
    run: csel t#3, t#1, u#4.alias1, ->x2
    expect: {x2: 0xd0cb78af79482fd1}
  - name: turns 27
    given: {t: [0x7ac3f9a36c2b9f7f, 0x2bc6245c0def34c9, 26, 0x30bd4f554a2e3a1e]}
    run: csel t#4, t#2, t#1, ->x3
    expect: {x3: 0x2bc6245c0def34c9}
  - name: turns 28
    given: {t: [24, 0x3264a00959e4fe4d, 0x7de0d09cafe4d5c3], u: [0]}
    run: csel u#1, t#3, t#2.neg, ->sp
    expect: {sp: 0xcd9b5ff6a61b01b3}
  - name: turns 29
    given: {t: [24, 25, 0xad7f644f9b333ebf, 0x8264b076280d1169], u: [28, 0x8ac01c316a366aec]}
    run: csel u#2, t#4, t#3.alias2, ->a0
    expect: {a0: 0x8264b076280d1169}
  - name: turns 30
    given: {t: [24, 25, 26, 0x6406e48d925cf0a4], u: [0xb568b1d1d8b7773a, 29, 0xd49100f9675fe3c4]}
    run: csel u#3, u#1, t#4.alias1, ->a1
    expect: {a1: 0xb568b1d1d8b7773a}
  - name: turns 31
    given: {u: [0xa1bbe99768c9a09a, 0x1cb03ccdcaaa6669, 30, 0xbd859d5653a134cb]}
    run: csel u#4, u#2, u#1, ->a2
    expect: {a2: 0x1cb03ccdcaaa6669}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0xdb1cefbdf4150cbe]}
    run: "(csel t#1, t#1, t#1.neg, ->t)*2"
    expect: {t: [0xdb1cefbdf4150cbe, 0xdb1cefbdf4150cbe, 0xdb1cefbdf4150cbe]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xc00e4c474a823ec7]}
    run: csel t#4, t#4, t#4.neg, ->t
    expect: {t: [0xc00e4c474a823ec7, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0xefa954e52102832d]}
    run: "(csel u#1, u#1, u#1.alias2, ->u)*2"
    expect: {u: [0xefa954e52102832d, 0xefa954e52102832d, 0xefa954e52102832d]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xa332e568c05df78f]}
    run: csel u#4, u#4, u#4.alias2, ->u
    expect: {u: [0xa332e568c05df78f, 28, 29, 30]}
- rule: Each bit of each field is read from its own place
  cases:
  - name: the fields of csel s8, a3, ra, ->x0
    given: {a3: 0x6e1902faa66e3b41, ra: 0xdbfe965cb7718e5b, s8: 0xcb50fc2a8b4e8e92, x0: -91}
    run: csel s8, a3, ra, ->x0
    expect: {x0: 0x6e1902faa66e3b41}
  - name: the fields of csel s1, x1, x0.alias1, ->u
    given: {s1: 0x6de16a4a1508bb5f, x0: 0xf7a0aafb6d4c357c, x1: 0xecd53ba6fcb5d725}
    run: csel s1, x1, x0.alias1, ->u
    expect: {u: [0xecd53ba6fcb5d725]}
  - name: the fields of csel s5, t#3, u#2, ->s6
    given: {s5: 0xf835663d63246de5, s6: -91, t: [24, 25, 0xcfa64789bf92d184], u: [28, 0x86b1f8496cfddad3]}
    run: csel s5, t#3, u#2, ->s6
    expect: {s6: 0xcfa64789bf92d184}
  - name: the fields of csel t#4, s0, a2, ->a0
    given: {a0: -91, a2: 0x36abcc0d62612dbc, s0: 0xd9159f3c3797d8, t: [24, 25, 26, 0]}
    run: csel t#4, s0, a2, ->a0
    expect: {a0: 0x36abcc0d62612dbc}
  - name: the fields of csel a3, a4, s5.neg, ->sp
    given: {sp: -91, a3: 0x4e1facc9dcc9a398, a4: 0x26fe0783553062af, s5: 0xd048da885e2202f5}
    run: csel a3, a4, s5.neg, ->sp
    expect: {sp: 0x26fe0783553062af}
  - name: the fields of csel ra, s5, s0.neg, ->a7
    given: {a7: -91, s0: 0x81df5d1ab6d35fcf, s5: 0x5a8958bed1f2e557}
    run: csel ra, s5, s0.neg, ->a7
    expect: {a7: 0x7e20a2e5492ca031}
  - name: the fields of csel a2, a6, a1.alias2, ->s3
    given: {a1: 0x731bf477db161ac0, a2: 0x2b552ef6d8583e4d, a6: 0x895c999145991456, s3: -91}
    run: csel a2, a6, a1.alias2, ->s3
    expect: {s3: 0x895c999145991456}
  - name: the fields of csel u#1, u#1, s6.alias2, ->a0
    given: {a0: -91, s6: 0x5161c152467199b3, u: [0]}
    run: csel u#1, u#1, s6.alias2, ->a0
    expect: {a0: 0x5161c152467199b3}
  - name: the fields of csel s6, ra, s5.alias1, ->a6
    given: {a6: -91, ra: 0x6773b5af4655f8ea, s5: 0xc0ee1cc80d53f3a7}
    run: csel s6, ra, s5.alias1, ->a6
    expect: {a6: 0xc0ee1cc80d53f3a7}
- rule: A word that differs in one fixed bit, and is no other instruction, is illegal
  breaks: word-decodes
  given: {a1: 0xb1d6d0b6eae632b5, a2: 0x7d154a67c95275a6, a3: -91}
  cases:
  - name: bit 2 inverted
    run: 0x164182f3
  - name: bit 5 inverted
    run: 0x164182d7
  - name: bit 12 inverted
    run: 0x164192f7
  - name: bit 13 inverted
    run: 0x1641a2f7
  - name: bit 14 inverted
    run: 0x1641c2f7
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 0x77b2be3e4c908e8c, 0], u: [28, 29, 30, 0x272da2a7996d1abf]}
    run: csel t#4, u#4, t#3.alias2, ->u
    expect: {u: [0x77b2be3e4c908e8c, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x6ad73fbde60e54a7], u: [28, 0xa4bdeb8034b91263, 30, 0]}
    run: csel u#4, t#4, u#2, ->t
    expect: {t: [0xa4bdeb8034b91263, 24, 25, 26]}
  - name: U to U
    given: {u: [0x8f96d7ae689d3fa5, 0xb5c7ee0b883a0237, 0x22cf4ec1f1133d2b]}
    run: csel u#1, u#2, u#3.alias2, ->u
    expect: {u: [0xb5c7ee0b883a0237, 0x8f96d7ae689d3fa5, 0xb5c7ee0b883a0237, 0x22cf4ec1f1133d2b]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcP
    given: {a0: 0x695a97934610b58a, a1: 0x1cec8f92e1a88a67, x3: 0x31ff89047cdd88f8}
    run: csel x3, a0, a1.alias1, ->x3
    expect: {x3: 0x695a97934610b58a}
  - name: RegDst is SrcL
    given: {a1: 0xae0f50d6b7ea6502, x3: 0xb19411caaa673a1c}
    run: csel a0, x3, a1.alias2, ->x3
    expect: {x3: 0xae0f50d6b7ea6502}
  - name: RegDst is SrcR
    given: {a1: 0x15279515d7d6331c, x3: 0xa59ad106dece961}
    run: csel a0, a1, x3.alias2, ->x3
    expect: {}
  - name: one register in every source
    given: {a0: -91, x3: 0x3620e704fe7869f8}
    run: csel x3, x3, x3.neg, ->a0
    expect: {a0: 0x3620e704fe7869f8}
- rule: Sources that are one register are read before a result is written to it
  expect: {}
  cases:
  - name: RegDst is SrcP and SrcL
    given: {a0: 0x7e538ed0d6b30045, x3: 0xb64dc3bcbe48fac7}
    run: csel x3, x3, a0.neg, ->x3
  - name: RegDst is SrcP and SrcR
    given: {a0: 0x38886cdd7fabe115, x3: 0x984878cb0813dc68}
    run: csel x3, a0, x3.alias1, ->x3
    expect: {x3: 0x38886cdd7fabe115}
  - name: RegDst is SrcL and SrcR
    given: {a0: 0xf01cf934fcf62fee, x3: 0x86cb2704a214da12}
    run: csel a0, x3, x3.neg, ->x3
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  expect: {}
  cases:
  - name: SrcP is zero
    given: {a0: 0xcacbe1299e370f58, a1: 0x6c01d7dd9a07e374}
    run: csel zero, a0, a1.alias2, ->a2
    expect: {a2: 0x6c01d7dd9a07e374}
  - name: SrcL is zero
    given: {a1: 0x61e1dfca8e45b284}
    run: csel a0, zero, a1.alias2, ->a2
    expect: {a2: 0x61e1dfca8e45b284}
  - name: SrcR is zero
    given: {a0: 0x827de94942247088, a1: 0x40a2d5edafdc514a}
    run: csel a0, a1, zero.neg, ->a2
    expect: {a2: 0x40a2d5edafdc514a}
  - name: RegDst is zero
    given: {a1: 0x450b99f49b2ef053, a2: 0xae1189aa4c7e8e9c}
    run: csel a0, a1, a2, ->zero
  - name: discard codes
    given: {a1: 0x7c2fbb089ae48db9, a2: 0x3ab75a59e97707a8, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      csel a0, a1, a2.neg, ->discard26
      csel a0, a1, a2.neg, ->discard25
      csel a0, a1, a2.neg, ->discard27
      csel a0, a1, a2.neg, ->discard29
      csel a0, a1, a2.neg, ->discard28
      csel a0, a1, a2.neg, ->discard24
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a1: 0xa56c7384273e5db6, a2: 0x2eec0976aece940f, a3: -91}
  cases:
  - name: SrcP is t#1
    given: {u: [28, 29, 30, 31]}
    run: csel t#1, u#2, u#3.alias2, ->a3
  - name: SrcP is t#2
    given: {t: [24]}
    run: csel t#2, a1, a2.alias2, ->a3
  - name: SrcP is t#3
    given: {t: [24, 25]}
    run: csel t#3, a1, a2.alias2, ->a3
  - name: SrcP is t#4
    given: {t: [24, 25, 26]}
    run: csel t#4, a1, a2.alias2, ->a3
  - name: SrcP is u#1
    given: {t: [24, 25, 26, 27]}
    run: csel u#1, t#2, t#3.alias2, ->a3
  - name: SrcP is u#2
    given: {u: [28]}
    run: csel u#2, a1, a2.alias2, ->a3
  - name: SrcP is u#3
    given: {u: [28, 29]}
    run: csel u#3, a1, a2.alias2, ->a3
  - name: SrcP is u#4
    given: {u: [28, 29, 30]}
    run: csel u#4, a1, a2.alias2, ->a3
  - name: SrcL is t#1
    given: {a0: 0x40ccdebf7f19db5, a1: 0x4e67e1613dbefe8, a2: 0xb268dc73970f4d6a, u: [28, 29, 30, 31]}
    run: csel u#1, t#1, u#3, ->a3
  - name: SrcL is t#2
    given: {a0: 0x40ccdebf7f19db5, a1: 0x4e67e1613dbefe8, a2: 0xb268dc73970f4d6a, t: [24]}
    run: csel a0, t#2, a2, ->a3
  - name: SrcL is t#3
    given: {a0: 0x40ccdebf7f19db5, a1: 0x4e67e1613dbefe8, a2: 0xb268dc73970f4d6a, t: [24, 25]}
    run: csel a0, t#3, a2, ->a3
  - name: SrcL is t#4
    given: {a0: 0x40ccdebf7f19db5, a1: 0x4e67e1613dbefe8, a2: 0xb268dc73970f4d6a, t: [24, 25, 26]}
    run: csel a0, t#4, a2, ->a3
  - name: SrcL is u#1
    given: {a0: 0x40ccdebf7f19db5, a1: 0x4e67e1613dbefe8, a2: 0xb268dc73970f4d6a, t: [24, 25, 26, 27]}
    run: csel t#1, u#1, t#3, ->a3
  - name: SrcL is u#2
    given: {a0: 0x40ccdebf7f19db5, a1: 0x4e67e1613dbefe8, a2: 0xb268dc73970f4d6a, u: [28]}
    run: csel a0, u#2, a2, ->a3
  - name: SrcL is u#3
    given: {a0: 0x40ccdebf7f19db5, a1: 0x4e67e1613dbefe8, a2: 0xb268dc73970f4d6a, u: [28, 29]}
    run: csel a0, u#3, a2, ->a3
  - name: SrcL is u#4
    given: {a0: 0x40ccdebf7f19db5, a1: 0x4e67e1613dbefe8, a2: 0xb268dc73970f4d6a, u: [28, 29, 30]}
    run: csel a0, u#4, a2, ->a3
  - name: SrcR is t#1
    given: {a0: 0x44eead9ea5465c4b, a1: 0xec463d4a4c3be23f, a2: 0xcbbc347f5dbd6521, u: [28, 29, 30, 31]}
    run: csel u#1, u#2, t#1.alias2, ->a3
  - name: SrcR is t#2
    given: {a0: 0x44eead9ea5465c4b, a1: 0xec463d4a4c3be23f, a2: 0xcbbc347f5dbd6521, t: [24]}
    run: csel a0, a1, t#2.alias2, ->a3
  - name: SrcR is t#3
    given: {a0: 0x44eead9ea5465c4b, a1: 0xec463d4a4c3be23f, a2: 0xcbbc347f5dbd6521, t: [24, 25]}
    run: csel a0, a1, t#3.alias2, ->a3
  - name: SrcR is t#4
    given: {a0: 0x44eead9ea5465c4b, a1: 0xec463d4a4c3be23f, a2: 0xcbbc347f5dbd6521, t: [24, 25, 26]}
    run: csel a0, a1, t#4.alias2, ->a3
  - name: SrcR is u#1
    given: {a0: 0x44eead9ea5465c4b, a1: 0xec463d4a4c3be23f, a2: 0xcbbc347f5dbd6521, t: [24, 25, 26, 27]}
    run: csel t#1, t#2, u#1.alias2, ->a3
  - name: SrcR is u#2
    given: {a0: 0x44eead9ea5465c4b, a1: 0xec463d4a4c3be23f, a2: 0xcbbc347f5dbd6521, u: [28]}
    run: csel a0, a1, u#2.alias2, ->a3
  - name: SrcR is u#3
    given: {a0: 0x44eead9ea5465c4b, a1: 0xec463d4a4c3be23f, a2: 0xcbbc347f5dbd6521, u: [28, 29]}
    run: csel a0, a1, u#3.alias2, ->a3
  - name: SrcR is u#4
    given: {a0: 0x44eead9ea5465c4b, a1: 0xec463d4a4c3be23f, a2: 0xcbbc347f5dbd6521, u: [28, 29, 30]}
    run: csel a0, a1, u#4.alias2, ->a3
