id: AVS-SCALAR-HL-SD-UPR-0590-001
summary: HL.SD.UPR in 0.59.0
instruction: HL.SD.UPR
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0xb83521e7028083d9, a1: 0x76e, a2: 14, a3: -91, memory: {0x760: dffacef16e0778c4}}
    run: 0x1641f049282e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x4cf447c74025cb2e, a0: 0x26d0296db321ffec, a1: 0xabdacb7cb84c6442, a2: 0x6f27f4ac581ddf2, a3: 0xd8282a0c7f2a4669, a5: 0x5b7, a6: 0xffffffff000007e6, a7: 0x8c7, ra: 0x919, s0: 0x8d3, s2: -15, s3: -6, s4: -7, s5: -1, s6: -3, memory: {0x5a8: ef4fd827044fa474, 0x7e0: e318365655917dbc, 0x8c0: 07dc281549f55dcf, 0x8d0: 233d084af6995dfe, 0x918: b3f710f65fee31b7}}
    run: hl.sd.upr sp, [a5, s2], ->s8; hl.sd.upr a0, [a6, s3.uw], ->x0; hl.sd.upr a1, [a7, s4.sw], ->x1; hl.sd.upr a2, [ra, s5], ->x2; hl.sd.upr a3, [s0, s6], ->x3
    expect: {s8: 0x5a8, x0: 0x7e0, x1: 0x8c0, x2: 0x918, x3: 0x8d0, memory: {0x5a8: 2ecb2540c747f44c, 0x7e0: ecff21b36d29d026, 0x8c0: 42644cb87ccbdaab, 0x8d0: 69462a7f0c2a28d8, 0x918: f2dd81c54a7ff206}}
  - name: turns 5 to 9
    given: {a4: 0x2733d4dfd3315c95, a5: 0x7fc3cade823172d7, a6: 0xec71518cbc976cd6, a7: 0x369fa649c29b4a4f, ra: 0x69f4b50702c9fc02, s1: 0xffffffff0000044e, s2: 0x732, s3: 0x458, s4: 0xaa5, s5: 0xffffffff0000083d, s7: -6, s8: 14, x0: 8, x1: 3, x2: -13, memory: {0x448: a90a3efd40a36d31, 0x460: cb5b223d8e26eee9, 0x740: cb9abbf815e2b941, 0x830: fdad7e399fd44ec3, 0xaa8: 3bd61329d6390196}}
    run: hl.sd.upr a4, [s1, s7.uw], ->sp; hl.sd.upr a5, [s2, s8.sw], ->a0; hl.sd.upr a6, [s3, x0], ->a1; hl.sd.upr a7, [s4, x1], ->a2; hl.sd.upr ra, [s5, x2.uw], ->a3
    expect: {sp: 0x448, a0: 0x740, a1: 0x460, a2: 0xaa8, a3: 0x830, memory: {0x448: 955c31d3dfd43327, 0x460: d66c97bc8c5171ec, 0x740: d7723182decac37f, 0x830: 02fcc90207b5f469, 0xaa8: 4f4a9bc249a69f36}}
  - name: turns 10 to 14
    given: {sp: 8, a0: -8, a1: 14, a2: 8, s0: 0x94a0d20fb559b795, s1: 0xb9bda3c6b7c96210, s2: 0x3cb59f276c2c3c3c, s3: 0x82568bfae9886f65, s4: 0x48df66cc8509ec75, s6: 0x842, s7: 0x8f0, s8: 0xae0, x0: 0x472, x1: 0x578, x3: -10, memory: {0x480: c3e379fcf233d361, 0x580: d72156cb863faf94, 0x838: 61c80bcb697c0163, 0x8f8: e319837587bd54b6, 0xad8: 4993d6cafb9de67c}}
    run: hl.sd.upr s0, [s6, x3.sw], ->a4; hl.sd.upr s1, [s7, sp], ->a5; hl.sd.upr s2, [s8, a0], ->a6; hl.sd.upr s3, [x0, a1.uw], ->a7; hl.sd.upr s4, [x1, a2.sw], ->ra
    expect: {a4: 0x838, a5: 0x8f8, a6: 0xad8, a7: 0x480, ra: 0x580, memory: {0x480: 656f88e9fa8b5682, 0x580: 75ec0985cc66df48, 0x838: 95b759b50fd2a094, 0x8f8: 1062c9b7c6a3bdb9, 0xad8: 3c3c2c6c279fb53c}}
  - name: turns 15 to 19
    given: {sp: 0xffffffff00000656, a0: 0x92e, a1: 0x917, a3: -13, a4: 13, a5: -14, a6: 2, a7: 1, s5: 0xfd90329e81b0e342, s6: 0xcccc6bd31ed4147f, s7: 0x507cf4455e17d6a9, s8: 0xbe2d5f18d6d358a8, x0: 0x31fdbe3e90d34f3f, x2: 0xad5, x3: 0x5db, memory: {0x5e8: 1d0e0b0482099029, 0x648: ff26ea238ac79321, 0x918: b3005f42f60fd830, 0x930: d5ea22c0420245da, 0xac8: ed3fbd8db898b062}}
    run: hl.sd.upr s5, [x2, a3], ->s0; hl.sd.upr s6, [x3, a4], ->s1; hl.sd.upr s7, [sp, a5.uw], ->s2; hl.sd.upr s8, [a0, a6.sw], ->s3; hl.sd.upr x0, [a1, a7], ->s4
    expect: {s0: 0xac8, s1: 0x5e8, s2: 0x648, s3: 0x930, s4: 0x918, memory: {0x5e8: 7f14d41ed36bcccc, 0x648: a9d6175e45f47c50, 0x918: 3f4fd3903ebefd31, 0x930: a858d3d6185f2dbe, 0xac8: 42e3b0819e3290fd}}
  - name: turns 20 to 24
    given: {sp: 0xbb779ff8615ddb0, a2: 0x671, a3: 0x5b4, a4: 0x5bf, a5: 0x8cd, ra: 7, s0: 4, s1: 9, s2: -5, x1: 0x90e93c4e03beca10, x2: 0x8dfab8440cd0dcd8, x3: 0xa1b087f14983ab71, t: [0x3fed19c3c02b2bd5], u: [28, 3, 0x93d], memory: {0x5b8: 05f95d8991a33753, 0x5c8: ff3e7e6a17e9377a, 0x678: 91370a0f68e45709, 0x8c8: 178b719375b9cfce, 0x940: a5ca33056292771b}}
    run: hl.sd.upr x1, [a2, ra], ->s5; hl.sd.upr x2, [a3, s0.uw], ->s6; hl.sd.upr x3, [a4, s1.sw], ->s7; hl.sd.upr sp, [a5, s2], ->s8; hl.sd.upr t#1, [u#3, u#2], ->x0
    expect: {s5: 0x678, s6: 0x5b8, s7: 0x5c8, s8: 0x8c8, x0: 0x940, memory: {0x5b8: d8dcd00c44b8fa8d, 0x5c8: 71ab8349f187b0a1, 0x678: 10cabe034e3ce990, 0x8c8: b0dd1586ff79b70b, 0x940: d52b2bc0c319ed3f}}
  - name: turns 25
    given: {t: [24, 0xc93ddc6fbc31f903], u: [28, 29, 9, 0x6e7], memory: {0x6f0: c79fa00d47c6b037}}
    run: hl.sd.upr t#2, [u#4, u#3.uw], ->x1
    expect: {x1: 0x6f0, memory: {0x6f0: 03f931bc6fdc3dc9}}
  - name: turns 26
    given: {t: [0xa34, 25, 0x2bb3c31ab9a17cce], u: [28, 29, 30, -4], memory: {0xa30: e5e6520ff3f01030}}
    run: hl.sd.upr t#3, [t#1, u#4.sw], ->x2
    expect: {x2: 0xa30, memory: {0xa30: ce7ca1b91ac3b32b}}
  - name: turns 27
    given: {t: [-1, 0x8b1, 26, 0xe470dc12c3dfd292], memory: {0x8b0: bdd73c54201704ac}}
    run: hl.sd.upr t#4, [t#2, t#1], ->x3
    expect: {x3: 0x8b0, memory: {0x8b0: 92d2dfc312dc70e4}}
  - name: turns 28
    given: {t: [24, 7, 0x5b9], u: [0x322e360822ec363c], memory: {0x5c0: f9ebae94a19be604}}
    run: hl.sd.upr u#1, [t#3, t#2], ->sp
    expect: {sp: 0x5c0, memory: {0x5c0: 3c36ec2208362e32}}
  - name: turns 29
    given: {t: [24, 25, 9, 0x737], u: [28, 0xf67ba1307d143a3a], memory: {0x740: ddbfeff052c1c821}}
    run: hl.sd.upr u#2, [t#4, t#3.uw], ->a0
    expect: {a0: 0x740, memory: {0x740: 3a3a147d30a17bf6}}
  - name: turns 30
    given: {t: [24, 25, 26, -7], u: [0x757, 29, 0x9ccb557315cf9fb9], memory: {0x750: cdd27cdccacc60e8}}
    run: hl.sd.upr u#3, [u#1, t#4.sw], ->a1
    expect: {a1: 0x750, memory: {0x750: b99fcf157355cb9c}}
  - name: turns 31
    given: {u: [-13, 0x985, 30, 0xa4a61a30bc7b60c1], memory: {0x978: 71df54505037a877}}
    run: hl.sd.upr u#4, [u#2, u#1], ->a2
    expect: {a2: 0x978, memory: {0x978: c1607bbc301aa6a4}}
