id: PTO-AVS-FSU-SCVTF-RSVD-001
summary: "SCVTF: encoding, narrow sources"
instruction: SCVTF
origin: avs fill, with the model's results
given: {a0: 0x8d22262b3c1d997b, a1: -91}
run: 0x14016feb; 0x1401efeb; 0x14026feb; 0x1402efeb; 0x14036f6b; 0x1403ef6b; 0x14046f6b; 0x1404ef6b
expect: {fault: IllegalInstruction}
cases:
- rule: A reserved code is illegal
  tags: [numeric-profile]
  breaks: field-not-reserved
  cases:
  - name: SrcType of 2
    run: 0x040161eb
    expect:
    - {fault: IllegalInstruction}
    - {a1: 0xc0d9a14000000000}
  - name: SrcType of 3
    run: 0x060161eb
    expect:
    - {fault: IllegalInstruction}
    - {a1: 0x405ec00000000000}
  - name: DstType of 15
    run: 0x780161eb
  - name: DstType of 16
    run: 0x800161eb
  - name: DstType of 17
    run: 0x880161eb
  - name: DstType of 18
    run: 0x900161eb
  - name: DstType of 19
    run: 0x980161eb
  - name: DstType of 20
    run: 0xa00161eb
  - name: DstType of 21
    run: 0xa80161eb
  - name: DstType of 22
    run: 0xb00161eb
  - name: DstType of 23
    run: 0xb80161eb
  - name: DstType of 24
    run: 0xc00161eb
  - name: DstType of 25
    run: 0xc80161eb
  - name: DstType of 26
    run: 0xd00161eb
  - name: DstType of 27
    run: 0xd80161eb
  - name: DstType of 28
    run: 0xe00161eb
  - name: DstType of 29
    run: 0xe80161eb
  - name: DstType of 30
    run: 0xf00161eb
  - name: DstType of 31
    run: 0xf80161eb
- rule: SCVTF refuses the two narrowest source codes, or converts 16 and 8 bits with them
  tags: [numeric-profile]
  breaks: field-not-reserved
  expect:
  - {fault: IllegalInstruction, retired: 0}
  - {t: [0xd640, 0x57f0, 0xd800, 0xbc00], u: [0, 0xcd40, 0xccc0, 0x4cc0]}
  cases:
  - name: S16 to code 0, RNE
    given: {a0: 0x784db8a56389ffff, a1: 0x122bd568c3a7ff80, a2: 0xf139cc8c02a7007f, a3: 0x75c6045f2eafff9c, a4: 0xd49a5410a1b50013, a5: 0x4e2b545f4b05ffed, a6: 0x22c6a8e2361d8000, a7: 0x1f8508afec77f7fd}
    run: 0x04016feb; 0x0401efeb; 0x04026feb; 0x0402efeb; 0x04036f6b; 0x0403ef6b; 0x04046f6b; 0x0404ef6b
    expect:
    - {fault: IllegalInstruction, retired: 0}
    - {t: [0xc059000000000000, 0x405fc00000000000, 0xc060000000000000, 0xbff0000000000000], u: [0xc0a0060000000000, 0xc0e0000000000000, 0xc033000000000000, 0x4033000000000000]}
  - name: S16 to code 1, RNE
    given: {a0: 0x702d98224049ffff, a1: 0xdb04f5cbb71ff80, a2: 0xb900f4ffcfb5007f, a3: 0x7e1174b7f70bff9c, a4: 0xa5f532aec2090013, a5: 0x41eef8010ff9ffed, a6: 0xb6c43c9106b8000, a7: 0x19878d3d1f21f7fd}
    run: 0x0c016feb; 0x0c01efeb; 0x0c026feb; 0x0c02efeb; 0x0c036f6b; 0x0c03ef6b; 0x0c046f6b; 0x0c04ef6b
    expect:
    - {fault: IllegalInstruction, retired: 0}
    - {t: [0xc2c80000, 0x42fe0000, 0xc3000000, 0xbf800000], u: [0xc5003000, 0xc7000000, 0xc1980000, 0x41980000]}
  - name: S16 to code 2, RNE
    given: {a0: 0x224e82cf4c6dffff, a1: 0xe304bc59547ff80, a2: 0x889f162c5593007f, a3: 0x4aa6c46cc0fff9c, a4: 0xd8e6faa28ad70013, a5: 0x1117468bfd89ffed, a6: 0x42cefcfc8cbb8000, a7: 0x49ab6237dda5f7fd}
    expect:
    - {fault: IllegalInstruction, retired: 0}
    - {t: [0xd640, 0x57f0, 0xd800, 0xbc00], u: [0xe802, 0xf800, 0xccc0, 0x4cc0], flags: inexact}
  - name: S16 to code 2, RDN
    given: {a0: 0x3cceb92c154fffff, a1: 0x6f5466181491ff80, a2: 0xad4de0937715007f, a3: 0x488fbf98702fff9c, a4: 0xeae561371cdd0013, a5: 0x33cbcd223363ffed, a6: 0x71ebb9c8dbef8000, a7: 0x6018f10b77eff7fd, rounding: RDN}
    expect:
    - {fault: IllegalInstruction, retired: 0}
    - {t: [0xd640, 0x57f0, 0xd800, 0xbc00], u: [0xe802, 0xf800, 0xccc0, 0x4cc0], flags: inexact}
  - name: S16 to code 2, RUP
    given: {a0: 0x2c3d5ec868a9ffff, a1: 0x962b0d0b797ff80, a2: 0xeb15d803f3f5007f, a3: 0x2e667a253539ff9c, a4: 0xea2df2c3d16f0013, a5: 0x40e20c576271ffed, a6: 0x533c41d280af8000, a7: 0x3afa5e86e3b9f7fd, rounding: RUP}
    expect:
    - {fault: IllegalInstruction, retired: 0}
    - {t: [0xd640, 0x57f0, 0xd800, 0xbc00], u: [0xe801, 0xf800, 0xccc0, 0x4cc0], flags: inexact}
  - name: S16 to code 2, RTZ
    given: {a0: 0x1bce836a825ffff, a1: 0x610e998b5971ff80, a2: 0xb86ca35dc66b007f, a3: 0x303c0ef099b7ff9c, a4: 0x8aeea652dfed0013, a5: 0x69b66b49e893ffed, a6: 0x36da61b46ceb8000, a7: 0x5a1697b2279ff7fd, rounding: RTZ}
    expect:
    - {fault: IllegalInstruction, retired: 0}
    - {t: [0xd640, 0x57f0, 0xd800, 0xbc00], u: [0xe801, 0xf800, 0xccc0, 0x4cc0], flags: inexact}
  - name: S16 to code 3, RNE
    given: {a0: 0x877f4bce397ffff, a1: 0x78e80f5050ddff80, a2: 0xc2d445dbe5ab007f, a3: 0x50841f61ea5fff9c, a4: 0xa4a0f51ccb8b0013, a5: 0x26b5f22133b3ffed, a6: 0x6e27d0226661ffeb, a7: 0xced1e08c5f910000}
    run: &run1 0x1c016feb; 0x1c01efeb; 0x1c026feb; 0x1c02efeb; 0x1c036f6b; 0x1c03ef6b; 0x1c046f6b; 0x1c04ef6b
    expect:
    - {fault: IllegalInstruction, retired: 0}
    - {t: [0xec, 112, 0xf0, 0xb8], u: [0, 0xda, 0xda, 90], flags: inexact}
  - name: S16 to code 3, RDN
    given: {a0: 0x3b1996b1b911ffff, a1: 0x2cd6895d51c3ff80, a2: 0xab059e24591d007f, a3: 0x5898358f5e33ff9c, a4: 0xe9471e26d1e10013, a5: 0x13c80247158dffed, a6: 0x766df40e545bffeb, a7: 0xcef7cfbd3bab0000, rounding: RDN}
    run: *run1
    expect:
    - {fault: IllegalInstruction, retired: 0}
    - {t: [0xed, 111, 0xf0, 0xb8], u: [0, 0xdb, 0xda, 89], flags: inexact}
  - name: S16 to code 3, RUP
    given: {a0: 0x4286bcabd4d9ffff, a1: 0x324411222905ff80, a2: 0xaeda473c8d99007f, a3: 0x427550d1729dff9c, a4: 0xf18c2e01a80b0013, a5: 0x7fdd04d4ba45ffed, a6: 0x1705f09904ebffeb, a7: 0x81b2ffb7ea030000, rounding: RUP}
    run: *run1
    expect:
    - {fault: IllegalInstruction, retired: 0}
    - {t: [0xec, 112, 0xf0, 0xb8], u: [0, 0xda, 0xd9, 90], flags: inexact}
  - name: S16 to code 3, RTZ
    given: {a0: 0x799fa05c612dffff, a1: 0x146d8a7c89dbff80, a2: 0xfa22f3445b39007f, a3: 0x7651e185dcffff9c, a4: 0xb3481c66503d0013, a5: 0x2f189b9151ffffed, a6: 0x280821f23b97ffeb, a7: 0xb6bab3dd55470000, rounding: RTZ}
    run: *run1
    expect:
    - {fault: IllegalInstruction, retired: 0}
    - {t: [0xec, 111, 0xf0, 0xb8], u: [0, 0xda, 0xd9, 89], flags: inexact}
  - name: S8 to code 0, RNE
    given: {a0: 0x165bad96d57abbff, a1: 0x23f6c48fc2be8b80, a2: 0xed548fcaeb56197f, a3: 0x41b7fb3ac8ed339c, a4: 0xc499163382872d13, a5: 0x6d8f1b2735be0fed, a6: 0x2ffe45be7b1533eb, a7: 0xda8440387a512f00}
    run: 0x06016feb; 0x0601efeb; 0x06026feb; 0x0602efeb; 0x06036f6b; 0x0603ef6b; 0x06046f6b; 0x0604ef6b
    expect:
    - {fault: IllegalInstruction, retired: 0}
    - {t: [0xc059000000000000, 0x405fc00000000000, 0xc060000000000000, 0xbff0000000000000], u: [0, 0xc035000000000000, 0xc033000000000000, 0x4033000000000000]}
  - name: S8 to code 1, RNE
    given: {a0: 0x1b643269ab4fa9ff, a1: 0x67022646debc2580, a2: 0xfd8d0b1fef4e257f, a3: 0x3b1574ccd70b199c, a4: 0xec2e3bdb9b736913, a5: 0x2686326a79957ed, a6: 0x7c8dc54158596deb, a7: 0xf5670f93c1276100}
    run: 0x0e016feb; 0x0e01efeb; 0x0e026feb; 0x0e02efeb; 0x0e036f6b; 0x0e03ef6b; 0x0e046f6b; 0x0e04ef6b
    expect:
    - {fault: IllegalInstruction, retired: 0}
    - {t: [0xc2c80000, 0x42fe0000, 0xc3000000, 0xbf800000], u: [0, 0xc1a80000, 0xc1980000, 0x41980000]}
  - name: S8 to code 2, RNE
    given: {a0: 0x6c01bafca8e3a5ff, a1: 0x674abc9ef34c5380, a2: 0xe2e66f57b47c2d7f, a3: 0x56d49c48e852e59c, a4: 0xd11bdc3772a5e913, a5: 0x321dfc3a601227ed, a6: 0x6a20fe63bfdd35eb, a7: 0xddc65c6e3cb0f300}
    run: &run2 0x16016feb; 0x1601efeb; 0x16026feb; 0x1602efeb; 0x16036f6b; 0x1603ef6b; 0x16046f6b; 0x1604ef6b
  - name: S8 to code 2, RDN
    given: {a0: 0x5e33542b97eaf7ff, a1: 0x14021304422bc980, a2: 0xad40821b6a1f097f, a3: 0x35c452cea28f8d9c, a4: 0x93df0eabbf702313, a5: 0x340b5fc82156ded, a6: 0x3afd504fb3b1fdeb, a7: 0xab998063ada03500, rounding: RDN}
    run: *run2
  - name: S8 to code 2, RUP
    given: {a0: 0x3eca610c8107b1ff, a1: 0x4d7a9b473f3d3d80, a2: 0xfa77cc455900457f, a3: 0x43c59f5de14b279c, a4: 0xca48d807bfd38313, a5: 0x323f83a2ffdd71ed, a6: 0x30dc821311945beb, a7: 0xb3ba878900f27300, rounding: RUP}
    run: *run2
  - name: S8 to code 2, RTZ
    given: {a0: 0x7f1733457e06a9ff, a1: 0x7c85ee9a1fb50380, a2: 0xead74a5b076fef7f, a3: 0x78468f681194439c, a4: 0xdaf0354c7c4f9f13, a5: 0x774f4917c72a95ed, a6: 0x6fe5c49f8b3917eb, a7: 0xc05209bb663d6900, rounding: RTZ}
    run: *run2
  - name: S8 to code 3, RNE
    given: {a0: 0x2545ffc1eda46fff, a1: 0x1931291fda7d1f80, a2: 0xeea80134462f8b7f, a3: 0x7d63c06400cd439c, a4: 0xcc5188406e380113, a5: 0x78ae573f640141ed, a6: 0x5500ff3aea791feb, a7: 0x8e5d5fda2d893d00}
    run: &run3 0x1e016feb; 0x1e01efeb; 0x1e026feb; 0x1e02efeb; 0x1e036f6b; 0x1e03ef6b; 0x1e046f6b; 0x1e04ef6b
    expect:
    - {fault: IllegalInstruction, retired: 0}
    - {t: [0xec, 112, 0xf0, 0xb8], u: [0, 0xda, 0xda, 90], flags: inexact}
  - name: S8 to code 3, RDN
    given: {a0: 0x232b338c7525ddff, a1: 0x2d603652c5db8780, a2: 0xb695cbeb9bbbb57f, a3: 0x7d039f4260fb59c, a4: 0xbbadf0377bdc9313, a5: 0x7789792c235b9fed, a6: 0x38b2659e7df12beb, a7: 0xe7f19937c79a3f00, rounding: RDN}
    run: *run3
    expect:
    - {fault: IllegalInstruction, retired: 0}
    - {t: [0xed, 111, 0xf0, 0xb8], u: [0, 0xdb, 0xda, 89], flags: inexact}
  - name: S8 to code 3, RUP
    given: {a0: 0x2eb5a1bb4b5213ff, a1: 0x39516f481456ab80, a2: 0xb2917ae2c4866b7f, a3: 0x3cdefefc5c02559c, a4: 0xaddd6c8a5ef25913, a5: 0x52e4ff5e3fc1eded, a6: 0x64b6b3ae1ea86feb, a7: 0x8a922889cef89b00, rounding: RUP}
    run: *run3
    expect:
    - {fault: IllegalInstruction, retired: 0}
    - {t: [0xec, 112, 0xf0, 0xb8], u: [0, 0xda, 0xd9, 90], flags: inexact}
  - name: S8 to code 3, RTZ
    given: {a0: 0x7fba7163ab23b7ff, a1: 0x55bb2320b0f22d80, a2: 0x964b308a0a86457f, a3: 0x56486359dc0ac99c, a4: 0x926fbd193d205113, a5: 0x5a75b7b778145bed, a6: 0x1c9bdf11d3331beb, a7: 0xf08cdfa7e5b14b00, rounding: RTZ}
    run: *run3
    expect:
    - {fault: IllegalInstruction, retired: 0}
    - {t: [0xec, 111, 0xf0, 0xb8], u: [0, 0xda, 0xd9, 89], flags: inexact}
