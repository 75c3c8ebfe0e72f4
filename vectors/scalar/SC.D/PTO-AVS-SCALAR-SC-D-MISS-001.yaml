id: PTO-AVS-SCALAR-SC-D-MISS-001
summary: "SC.D: misses, losses"
instruction: SC.D
origin: avs fill, with the model's results
run: lr.d [a0], ->zero; sc.d a0, [a1], ->u
expect: {u: [1]}
cases:
- rule: Without a reservation of its line, SC gives 1, checks nothing and stores nothing
  cases:
  - name: no reservation
    given: {a0: 0x818, a1: 0x800, a2: 0x96f2b8f439c5d188}
    run: sc.d a2, [a1], ->t
    expect: {t: [1]}
  - name: no reservation, at address 0
    given: {a0: 0x818, a2: 0x35d36c07eef20bbe}
    run: sc.d a2, [a1], ->t
    expect: {t: [1]}
  - name: the line below
    given: {a0: 0x818, a1: 0x7f8, a2: 0x860fb34756ca756f}
    run: lr.d [a0], ->zero; sc.d a2, [a1], ->t
    expect: {t: [1]}
  - name: the line above
    given: {a0: 0x818, a1: 0x840, a2: 0x877f8e3245902fc7}
    run: lr.d [a0], ->zero; sc.d a2, [a1], ->t
    expect: {t: [1]}
  - name: a misaligned address
    given: {a0: 0x818, a1: 0x841, a2: 0x7da28ea61821dfdd}
    run: lr.d [a0], ->zero; sc.d a2, [a1], ->t
    expect: {t: [1]}
  - name: an address out of reach
    given: {a0: 0x818, a1: -1, a2: 0x98c6cfcdc1a66483}
    run: sc.d a2, [a1], ->t
    expect: {t: [1]}
  - name: after a store that succeeded
    given: {a0: 0x818, a1: 0x800, a2: 0x3fcd7ad7a68c5fe6}
    run: &run1 lr.d [a0], ->zero; sc.d a2, [a1], ->t; sc.d a0, [a0], ->t
    expect: {t: [1, 0], memory: {0x800: e65f8ca6d77acd3f}}
  - name: after one that missed
    given: {a0: 0x818, a1: 0x840, a2: 0x5427f0914011a388}
    run: *run1
    expect: {t: [1, 1]}
  - name: a status of 1 to every destination
    run: |
      sc.d zero, [zero], ->zero
      sc.d zero, [zero], ->sp
      sc.d zero, [zero], ->a0
      sc.d zero, [zero], ->a1
      sc.d zero, [zero], ->a2
      sc.d zero, [zero], ->a3
      sc.d zero, [zero], ->a4
      sc.d zero, [zero], ->a5
      sc.d zero, [zero], ->a6
      sc.d zero, [zero], ->a7
      sc.d zero, [zero], ->ra
      sc.d zero, [zero], ->s0
      sc.d zero, [zero], ->s1
      sc.d zero, [zero], ->s2
      sc.d zero, [zero], ->s3
      sc.d zero, [zero], ->s4
      sc.d zero, [zero], ->s5
      sc.d zero, [zero], ->s6
      sc.d zero, [zero], ->s7
      sc.d zero, [zero], ->s8
      sc.d zero, [zero], ->x0
      sc.d zero, [zero], ->x1
      sc.d zero, [zero], ->x2
      sc.d zero, [zero], ->x3
      sc.d zero, [zero], ->discard24
      sc.d zero, [zero], ->discard25
      sc.d zero, [zero], ->discard26
      sc.d zero, [zero], ->discard27
      sc.d zero, [zero], ->discard28
      sc.d zero, [zero], ->discard29
      sc.d zero, [zero], ->u
      sc.d zero, [zero], ->t
    expect: {sp: 1, a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, ra: 1, s0: 1, s1: 1, s2: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1, x2: 1, x3: 1, t: [1], u: [1]}
  - name: a difference only in bit 6
    given: {a0: 0x800, a1: 0x840}
  - name: a difference only in bit 7
    given: {a0: 0x800, a1: 0x880}
  - name: a difference only in bit 8
    given: {a0: 0x800, a1: 0x900}
  - name: a difference only in bit 9
    given: {a0: 0x800, a1: 0xa00}
  - name: a difference only in bit 10
    given: {a0: 0x800, a1: 0xc00}
  - name: a difference only in bit 11
    given: {a0: 0x800}
  - name: a difference only in bit 12
    given: {a0: 0x800, a1: 0x1800}
  - name: a difference only in bit 13
    given: {a0: 0x800, a1: 0x2800}
  - name: a difference only in bit 14
    given: {a0: 0x800, a1: 0x4800}
  - name: a difference only in bit 15
    given: {a0: 0x800, a1: 0x8800}
  - name: a difference only in bit 16
    given: {a0: 0x800, a1: 0x10800}
  - name: a difference only in bit 17
    given: {a0: 0x800, a1: 0x20800}
  - name: a difference only in bit 18
    given: {a0: 0x800, a1: 0x40800}
  - name: a difference only in bit 19
    given: {a0: 0x800, a1: 0x80800}
  - name: a difference only in bit 20
    given: {a0: 0x800, a1: 0x100800}
  - name: a difference only in bit 21
    given: {a0: 0x800, a1: 0x200800}
  - name: a difference only in bit 22
    given: {a0: 0x800, a1: 0x400800}
  - name: a difference only in bit 23
    given: {a0: 0x800, a1: 0x800800}
  - name: a difference only in bit 24
    given: {a0: 0x800, a1: 0x1000800}
  - name: a difference only in bit 25
    given: {a0: 0x800, a1: 0x2000800}
  - name: a difference only in bit 26
    given: {a0: 0x800, a1: 0x4000800}
  - name: a difference only in bit 27
    given: {a0: 0x800, a1: 0x8000800}
  - name: a difference only in bit 28
    given: {a0: 0x800, a1: 0x10000800}
  - name: a difference only in bit 29
    given: {a0: 0x800, a1: 0x20000800}
  - name: a difference only in bit 30
    given: {a0: 0x800, a1: 0x40000800}
  - name: a difference only in bit 31
    given: {a0: 0x800, a1: 0x80000800}
  - name: a difference only in bit 32
    given: {a0: 0x800, a1: 0x100000800}
  - name: a difference only in bit 33
    given: {a0: 0x800, a1: 0x200000800}
  - name: a difference only in bit 34
    given: {a0: 0x800, a1: 0x400000800}
  - name: a difference only in bit 35
    given: {a0: 0x800, a1: 0x800000800}
  - name: a difference only in bit 36
    given: {a0: 0x800, a1: 0x1000000800}
  - name: a difference only in bit 37
    given: {a0: 0x800, a1: 0x2000000800}
  - name: a difference only in bit 38
    given: {a0: 0x800, a1: 0x4000000800}
  - name: a difference only in bit 39
    given: {a0: 0x800, a1: 0x8000000800}
  - name: a difference only in bit 40
    given: {a0: 0x800, a1: 0x10000000800}
  - name: a difference only in bit 41
    given: {a0: 0x800, a1: 0x20000000800}
  - name: a difference only in bit 42
    given: {a0: 0x800, a1: 0x40000000800}
  - name: a difference only in bit 43
    given: {a0: 0x800, a1: 0x80000000800}
  - name: a difference only in bit 44
    given: {a0: 0x800, a1: 0x100000000800}
  - name: a difference only in bit 45
    given: {a0: 0x800, a1: 0x200000000800}
  - name: a difference only in bit 46
    given: {a0: 0x800, a1: 0x400000000800}
  - name: a difference only in bit 47
    given: {a0: 0x800, a1: 0x800000000800}
  - name: a difference only in bit 48
    given: {a0: 0x800, a1: 0x1000000000800}
  - name: a difference only in bit 49
    given: {a0: 0x800, a1: 0x2000000000800}
  - name: a difference only in bit 50
    given: {a0: 0x800, a1: 0x4000000000800}
  - name: a difference only in bit 51
    given: {a0: 0x800, a1: 0x8000000000800}
  - name: a difference only in bit 52
    given: {a0: 0x800, a1: 0x10000000000800}
  - name: a difference only in bit 53
    given: {a0: 0x800, a1: 0x20000000000800}
  - name: a difference only in bit 54
    given: {a0: 0x800, a1: 0x40000000000800}
  - name: a difference only in bit 55
    given: {a0: 0x800, a1: 0x80000000000800}
  - name: a difference only in bit 56
    given: {a0: 0x800, a1: 0x100000000000800}
  - name: a difference only in bit 57
    given: {a0: 0x800, a1: 0x200000000000800}
  - name: a difference only in bit 58
    given: {a0: 0x800, a1: 0x400000000000800}
  - name: a difference only in bit 59
    given: {a0: 0x800, a1: 0x800000000000800}
  - name: a difference only in bit 60
    given: {a0: 0x800, a1: 0x1000000000000800}
  - name: a difference only in bit 61
    given: {a0: 0x800, a1: 0x2000000000000800}
  - name: a difference only in bit 62
    given: {a0: 0x800, a1: 0x4000000000000800}
  - name: a difference only in bit 63
    given: {a0: 0x800, a1: 0x8000000000000800}
- rule: Any write to the line ends its reservation
  given: {tpc: 0xfc, a0: 0x800, x3: 0x818}
  cases:
  - name: after SD
    given: {a0: 0x86d6f6681614bb53, a1: 0x7d8, a2: 7, memory: {0x810: c3c9b74f3f50718a}}
    run: lr.d [x3], ->zero; sd a0, [a1, a2<<3]; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x810: 53bb141668f6d686}}
  - name: after SD.U
    given: {a0: 0xb3c3c7224a2915b0, a1: 0x813, a2: -11, memory: {0x808: 350fce03037e9461}}
    run: lr.d [x3], ->zero; sd.u a0, [a1, a2]; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x808: b015294a22c7c3b3}}
  - name: after SDI
    given: {a0: 0x8de7ad9ee4c66595, a1: 0x7a0, memory: {0x800: 8bbebb2b522a838e}}
    run: lr.d [x3], ->zero; sdi a0, [a1, 12]; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x800: 9565c6e49eade78d}}
  - name: after SDI.U
    given: {a0: 0x226d4d0958ac5da2, a1: 0x81b, memory: {0x828: 0f113d5c78eae7f2}}
    run: lr.d [x3], ->zero; sdi.u a0, [a1, 13]; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x828: a25dac58094d6d22}}
  - name: after SD.PCR
    given: {a0: 0x27a6f3dc7c57dad7, memory: {0x800: 3929cad7517138ab}}
    run: lr.d [x3], ->zero; sd.pcr a0, [0x1c0]; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x800: d7da577cdcf3a627}}
  - name: after HL.SDI
    given: {a0: 0x33329b70af2ac8e4, a1: 0x888, memory: {0x828: e9e32ae594629496}}
    run: lr.d [x3], ->zero; hl.sdi a0, [a1, -12]; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x828: e4c82aaf709b3233}}
  - name: after HL.SDI.U
    given: {a0: 0x525a4e9def023b46, a1: 0x7ff, memory: {0x800: 3729350b64ce1e12}}
    run: lr.d [x3], ->zero; hl.sdi.u a0, [a1, 1]; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x800: 463b02ef9d4e5a52}}
  - name: after HL.SD.PCR
    given: {a0: 0xef0a3dc7d7dd29df, memory: {0x828: df681271aea8a892}}
    run: lr.d [x3], ->zero; hl.sd.pcr a0, [0x1ca]; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x829: 29ddd7c73d0aef}}
  - name: after HL.SDP
    given: {a0: 0x5982706f09e0fb3c, a1: 0x21cbc07b6dfef480, a2: 0x7a8, a3: 10, memory: {0x7f8: 7d76dfc49b64956b e9113150a202fe23}}
    run: lr.d [x3], ->zero; hl.sdp a0, a1, [a2, a3<<3]; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x7f8: 3cfbe0096f708259 80f4fe6d7bc0cb21}}
  - name: after HL.SDP.U
    given: {a0: 0xcfffcf4e23e0eb3d, a1: 0xaa0eea65e45bc9fc, a2: 0x802, a3: -10, memory: {0x7f8: e9beb5a67309892a d7fd44e957b7733b}}
    run: lr.d [x3], ->zero; hl.sdp.u a0, a1, [a2, a3]; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x7f8: 3debe0234ecfffcf fcc95be465ea0eaa}}
  - name: after HL.SDIP
    given: {a0: 0x356ba96804b63560, a1: 0x1b30663726bec6af, a2: 0x7c8, memory: {0x7f8: b77237f1358bfc8b cb3b3fc798c08f54}}
    run: lr.d [x3], ->zero; hl.sdip a0, a1, [a2, 6]; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x7f8: 6035b60468a96b35 afc6be263766301b}}
  - name: after HL.SDIP.U
    given: {a0: 0x88f90306882fc954, a1: 0xfd3368a4aa581db0, a2: 0x7ea, memory: {0x7f8: 8de15d91a9fbfa88 654bd9a4aa18cbaa}}
    run: lr.d [x3], ->zero; hl.sdip.u a0, a1, [a2, 14]; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x7f8: 54c92f880603f988 b01d58aaa46833fd}}
  - name: after HL.SD.PR
    given: {a0: 0xf48f1363c514fdc0, a1: 0x7c8, a2: 7, a3: -91, memory: {0x800: eb56dafb2651cda6}}
    run: lr.d [x3], ->zero; hl.sd.pr a0, [a1, a2<<3], ->a3; sc.d x3, [x3], ->u
    expect: {a3: 0x800, u: [1], memory: {0x800: c0fd14c563138ff4}}
  - name: after HL.SD.UPR
    given: {a0: 0x39ceac4903a6fedc, a1: 0x812, a2: -2, a3: -91, memory: {0x810: 2924077a10f4f88b}}
    run: lr.d [x3], ->zero; hl.sd.upr a0, [a1, a2], ->a3; sc.d x3, [x3], ->u
    expect: {a3: 0x810, u: [1], memory: {0x810: dcfea60349acce39}}
  - name: after HL.SDI.PR
    given: {a0: 0x85c723125b7c3e9, a1: 0x830, a2: -91, memory: {0x800: 874531953509d7a9}}
    run: lr.d [x3], ->zero; hl.sdi.pr a0, [a1, -6], ->a2; sc.d x3, [x3], ->u
    expect: {a2: 0x800, u: [1], memory: {0x800: e9c3b72531725c08}}
  - name: after HL.SDI.UPR
    given: {a0: 0x7d71e87d7580228e, a1: 0x80d, a2: -91, memory: {0x810: dbe0e0b45d06adb0}}
    run: lr.d [x3], ->zero; hl.sdi.upr a0, [a1, 3], ->a2; sc.d x3, [x3], ->u
    expect: {a2: 0x810, u: [1], memory: {0x810: 8e2280757de8717d}}
  - name: after HL.SD.PO
    given: {a0: 0xf6868098979a7fa2, a1: 0x808, a2: 12, a3: -91, memory: {0x808: 43dc60a17285b7fa}}
    run: lr.d [x3], ->zero; hl.sd.po a0, [a1, a2<<3], ->a3; sc.d x3, [x3], ->u
    expect: {a3: 0x868, u: [1], memory: {0x808: a27f9a97988086f6}}
  - name: after HL.SD.UPO
    given: {a0: 0xd28b54ba8dcdfd58, a1: 0x820, a2: 13, a3: -91, memory: {0x820: 555b2d43fd864c71}}
    run: lr.d [x3], ->zero; hl.sd.upo a0, [a1, a2], ->a3; sc.d x3, [x3], ->u
    expect: {a3: 0x82d, u: [1], memory: {0x820: 58fdcd8dba548bd2}}
  - name: after HL.SDI.PO
    given: {a0: 0xfb0354920940561b, a1: 0x838, a2: -91, memory: {0x838: 79541bd987dd5baa}}
    run: lr.d [x3], ->zero; hl.sdi.po a0, [a1, -13], ->a2; sc.d x3, [x3], ->u
    expect: {a2: 0x7d0, u: [1], memory: {0x838: 1b564009925403fb}}
  - name: after HL.SDI.UPO
    given: {a0: 0xe42607384a04ac1, a1: 0x800, a2: -91, memory: {0x800: 61a8e98a0e1a869f}}
    run: lr.d [x3], ->zero; hl.sdi.upo a0, [a1, -13], ->a2; sc.d x3, [x3], ->u
    expect: {a2: 0x7f3, u: [1], memory: {0x800: c14aa0847360420e}}
  - name: after C.SDI
    given: {a0: 0x7b0, t: [0x2843b89c5df88091], memory: {0x800: a304c993742dc886}}
    run: lr.d [x3], ->zero; c.sdi t#1, [a0, 10]; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x800: 9180f85d9cb84328}}
  - name: after SWAPD
    given: {a0: 0x838, a1: 0x2d312b76eb154765, a2: -91, memory: {0x838: 1a5e7955aa1bd717}}
    run: lr.d [x3], ->zero; swapd.rl [a0], a1, ->a2; sc.d x3, [x3], ->u
    expect: {a2: 0x17d71baa55795e1a, u: [1], memory: {0x838: 654715eb762b312d}}
  - name: after CASD
    given: {a1: 0x53cbe268761b7f6e, a2: 0x960a4982d642440b, a3: -91, memory: {0x800: 6e7f1b7668e2cb53}}
    run: lr.d [x3], ->zero; casd.rl [a0], a1, a2, ->a3; sc.d x3, [x3], ->u
    expect: {a3: 0x53cbe268761b7f6e, u: [1], memory: {0x800: 0b4442d682490a96}}
  - name: after HL.CASD
    given: {a0: 0x808, a1: 0xa70ada5402248597, a2: 0x385d9aaf61e1152e, a3: -91, memory: {0x808: 9785240254da0aa7}}
    run: lr.d [x3], ->zero; hl.casd.aqrl [a0], a1, a2, ->a3; sc.d x3, [x3], ->u
    expect: {a3: 0xa70ada5402248597, u: [1], memory: {0x808: 2e15e161af9a5d38}}
  - name: after LD.ADD
    given: {a0: 0x820, a1: 0xa47470861720232a, a2: -91, memory: {0x820: 1e6aa0aac59dde77}}
    run: lr.d [x3], ->zero; ld.add.aq [a0], a1, ->a2; sc.d x3, [x3], ->u
    expect: {a2: 0x77de9dc5aaa06a1e, u: [1], memory: {0x820: 488dc0c14b0e531c}}
  - name: after LD.AND
    given: {a0: 0x820, a1: 0xf4a345edf1a4d108, a2: -91, memory: {0x820: 6ec5e1777b7727fd}}
    run: lr.d [x3], ->zero; ld.and.aqrlf [a0], a1, ->a2; sc.d x3, [x3], ->u
    expect: {a2: 0xfd27777b77e1c56e, u: [1], memory: {0x820: 08c1a071694523f4}}
  - name: after LD.OR
    given: {a0: 0x808, a1: 0x405ec88f45f13fc2, a2: -91, memory: {0x808: f4e7707c3e75ad17}}
    run: lr.d [x3], ->zero; ld.or.rl [a0], a1, ->a2; sc.d x3, [x3], ->u
    expect: {a2: 0x17ad753e7c70e7f4, u: [1], memory: {0x808: f6fff17dbffdff57}}
  - name: after LD.XOR
    given: {a1: 0xe2a81d5a11fd2217, a2: -91, memory: {0x800: 7d5745e2f4021acf}}
    run: lr.d [x3], ->zero; ld.xor.f [a0], a1, ->a2; sc.d x3, [x3], ->u
    expect: {a2: 0xcf1a02f4e245577d, u: [1], memory: {0x800: 6a75b8f3ae1fb22d}}
  - name: after LD.SMAX
    given: {a1: 0x7e1fe1539c66c907, a2: -91, memory: {0x800: af706fc248a2fa62}}
    run: lr.d [x3], ->zero; ld.smax.aq [a0], a1, ->a2; sc.d x3, [x3], ->u
    expect: {a2: 0x62faa248c26f70af, u: [1], memory: {0x800: 07c9669c53e11f7e}}
  - name: after LD.SMIN
    given: {a1: 0x5a9d79363766d181, a2: -91, memory: {0x800: 13107497c73a5f7b}}
    run: lr.d [x3], ->zero; ld.smin.rl [a0], a1, ->a2; sc.d x3, [x3], ->u
    expect: {a2: 0x7b5f3ac797741013, u: [1], memory: {0x800: 81d1663736799d5a}}
  - name: after LD.UMAX
    given: {a0: 0x820, a1: 0x6db2ca45497662df, a2: -91, memory: {0x820: 81ba66ebfd32c657}}
    run: lr.d [x3], ->zero; ld.umax.rlf [a0], a1, ->a2; sc.d x3, [x3], ->u
    expect: {a2: 0x57c632fdeb66ba81, u: [1], memory: {0x820: df62764945cab26d}}
  - name: after LD.UMIN
    given: {a0: 0x808, a1: 0x46b3fb7f7e69c33c, a2: -91, memory: {0x808: f7890fa4ee28e87d}}
    run: lr.d [x3], ->zero; ld.umin.rl [a0], a1, ->a2; sc.d x3, [x3], ->u
    expect: {a2: 0x7de828eea40f89f7, u: [1], memory: {0x808: 3cc3697e7ffbb346}}
  - name: after SD.ADD
    given: {a0: 0x838, a1: 0x1beffc197cec8d87, memory: {0x838: d8392f438dfd944b}}
    run: lr.d [x3], ->zero; sd.add.rl [a0], a1; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x838: 5fc71bc0a6f98467}}
  - name: after SD.AND
    given: {a0: 0x810, a1: 0xc759b3160f091a08, memory: {0x810: e505c1b55fea59bc}}
    run: lr.d [x3], ->zero; sd.and.rl [a0], a1; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x810: 0000010516a25984}}
  - name: after SD.OR
    given: {a0: 0x830, a1: 0x655a28ab77873e9, memory: {0x830: 4b197b3ee5699795}}
    run: lr.d [x3], ->zero; sd.or [a0], a1; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x830: eb7b7bbfefebd797}}
  - name: after SD.XOR
    given: {a0: 0x808, a1: 0x9092a8d31536471e, memory: {0x808: 9f7c8157bdc8c9b4}}
    run: lr.d [x3], ->zero; sd.xor [a0], a1; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x808: 813bb7426e605b24}}
  - name: after SD.SMAX
    given: {a0: 0x830, a1: 0x778317bc73a3efcc, memory: {0x830: 4595061c03f4aa56}}
    run: lr.d [x3], ->zero; sd.smax [a0], a1; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x830: ccefa373bc178377}}
  - name: after SD.SMIN
    given: {a0: 0x820, a1: 0x5d3b2a58fe5328fe, memory: {0x820: 3179a1e379f79561}}
    run: lr.d [x3], ->zero; sd.smin.rl [a0], a1; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x820: fe2853fe582a3b5d}}
  - name: after SD.UMAX
    given: {a0: 0x828, a1: 0x5d423c1b1d576755, memory: {0x828: 63dababc3b551b55}}
    run: lr.d [x3], ->zero; sd.umax.rl [a0], a1; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x828: 5567571d1b3c425d}}
  - name: after SD.UMIN
    given: {a0: 0x830, a1: 0x4dd1b4ba64a0178a, memory: {0x830: 53d307699941a36e}}
    run: lr.d [x3], ->zero; sd.umin.rlf [a0], a1; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x830: 8a17a064bab4d14d}}
  - name: after DMA
    given: {a0: 0x400, a1: 0x83f, memory: {0x3fe: ca3dd034fc31fc20 88dab53fafff5def 8eddceda99f9bfc8 085203601f20c6d2 39fe3c7579573364 b3bcc2068b502124 1af3b8216124608c 3b26387ba79697c5 8a1a8a7a}}
    run: lr.d [x3], ->zero; dma [a0], a1; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x83f: d034fc31fc2088da b53fafff5def8edd ceda99f9bfc80852 03601f20c6d239fe 3c7579573364b3bc c2068b5021241af3 b8216124608c3b26 387ba79697c58a1a}}
