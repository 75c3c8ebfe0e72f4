id: PTO-AVS-SCALAR-SC-H-MISS-001
summary: "SC.H: misses, losses"
instruction: SC.H
origin: avs fill, with the model's results
run: lr.h [a0], ->zero; sc.h a0, [a1], ->u
expect: {u: [1]}
cases:
- rule: Without a reservation of its line, SC gives 1, checks nothing and stores nothing
  cases:
  - name: no reservation
    given: {a0: 0x818, a1: 0x800, a2: 0xa70502e210b4ba83}
    run: sc.h a2, [a1], ->t
    expect: {t: [1]}
  - name: no reservation, at address 0
    given: {a0: 0x818, a2: 0x11dca25486f647f}
    run: sc.h a2, [a1], ->t
    expect: {t: [1]}
  - name: the line below
    given: {a0: 0x818, a1: 0x7fe, a2: 0xca8433bca7621f03}
    run: lr.h [a0], ->zero; sc.h a2, [a1], ->t
    expect: {t: [1]}
  - name: the line above
    given: {a0: 0x818, a1: 0x840, a2: 0xabec010eb0cffc0d}
    run: lr.h [a0], ->zero; sc.h a2, [a1], ->t
    expect: {t: [1]}
  - name: a misaligned address
    given: {a0: 0x818, a1: 0x841, a2: 0x4ab8b089b9c18cb5}
    run: lr.h [a0], ->zero; sc.h a2, [a1], ->t
    expect: {t: [1]}
  - name: an address out of reach
    given: {a0: 0x818, a1: -1, a2: 0x14e4be11bc1ec74e}
    run: sc.h a2, [a1], ->t
    expect: {t: [1]}
  - name: after a store that succeeded
    given: {a0: 0x818, a1: 0x800, a2: 0x6a78e817e669feaf}
    run: &run1 lr.h [a0], ->zero; sc.h a2, [a1], ->t; sc.h a0, [a0], ->t
    expect: {t: [1, 0], memory: {0x800: affe}}
  - name: after one that missed
    given: {a0: 0x818, a1: 0x840, a2: 0xd20069091e1da9ff}
    run: *run1
    expect: {t: [1, 1]}
  - name: a status of 1 to every destination
    run: |
      sc.h zero, [zero], ->zero
      sc.h zero, [zero], ->sp
      sc.h zero, [zero], ->a0
      sc.h zero, [zero], ->a1
      sc.h zero, [zero], ->a2
      sc.h zero, [zero], ->a3
      sc.h zero, [zero], ->a4
      sc.h zero, [zero], ->a5
      sc.h zero, [zero], ->a6
      sc.h zero, [zero], ->a7
      sc.h zero, [zero], ->ra
      sc.h zero, [zero], ->s0
      sc.h zero, [zero], ->s1
      sc.h zero, [zero], ->s2
      sc.h zero, [zero], ->s3
      sc.h zero, [zero], ->s4
      sc.h zero, [zero], ->s5
      sc.h zero, [zero], ->s6
      sc.h zero, [zero], ->s7
      sc.h zero, [zero], ->s8
      sc.h zero, [zero], ->x0
      sc.h zero, [zero], ->x1
      sc.h zero, [zero], ->x2
      sc.h zero, [zero], ->x3
      sc.h zero, [zero], ->discard24
      sc.h zero, [zero], ->discard25
      sc.h zero, [zero], ->discard26
      sc.h zero, [zero], ->discard27
      sc.h zero, [zero], ->discard28
      sc.h zero, [zero], ->discard29
      sc.h zero, [zero], ->u
      sc.h zero, [zero], ->t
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
  given: {tpc: 0xfc, x3: 0x818}
  cases:
  - name: after SH
    given: {a0: 0x5907608efa3a3113, a1: 0x826, a2: -9, memory: {0x814: 595d}}
    run: lr.h [x3], ->zero; sh a0, [a1, a2<<1]; sc.h x3, [x3], ->u
    expect: {u: [1], memory: {0x814: 1331}}
  - name: after SH.U
    given: {a0: 0x582322ecb2a8f53e, a1: 0x80d, a2: -3, memory: {0x80a: 551c}}
    run: lr.h [x3], ->zero; sh.u a0, [a1, a2]; sc.h x3, [x3], ->u
    expect: {u: [1], memory: {0x80a: 3ef5}}
  - name: after SHI
    given: {a0: 0x715a45ef11ed410b, a1: 0x81c, memory: {0x828: a94c}}
    run: lr.h [x3], ->zero; shi a0, [a1, 6]; sc.h x3, [x3], ->u
    expect: {u: [1], memory: {0x828: 0b41}}
  - name: after SHI.U
    given: {a0: 0x39c506d7a6963c3f, a1: 0x833, memory: {0x82c: 3b77}}
    run: lr.h [x3], ->zero; shi.u a0, [a1, -7]; sc.h x3, [x3], ->u
    expect: {u: [1], memory: {0x82c: 3f3c}}
  - name: after SH.PCR
    given: {a0: 0x47856cafead9204d, memory: {0x80c: 4fae}}
    run: lr.h [x3], ->zero; sh.pcr a0, [0x1c3]; sc.h x3, [x3], ->u
    expect: {u: [1], memory: {0x80c: 4d20}}
  - name: after HL.SHI
    given: {a0: 0x521749453273828e, a1: 0x7f2, memory: {0x802: c9b1}}
    run: lr.h [x3], ->zero; hl.shi a0, [a1, 8]; sc.h x3, [x3], ->u
    expect: {u: [1], memory: {0x802: 8e82}}
  - name: after HL.SHI.U
    given: {a0: 0xe34f128311b509c6, a1: 0x80f, memory: {0x818: 7da7}}
    run: lr.h [x3], ->zero; hl.shi.u a0, [a1, 9]; sc.h x3, [x3], ->u
    expect: {u: [1], memory: {0x818: c609}}
  - name: after HL.SH.PCR
    given: {a0: 0xa992ad0141b8c32a, memory: {0x818: 817c}}
    run: lr.h [x3], ->zero; hl.sh.pcr a0, [0x1c6]; sc.h x3, [x3], ->u
    expect: {u: [1], memory: {0x818: 2ac3}}
  - name: after HL.SHP
    given: {a0: 0x8c25af32606cbdc6, a1: 0x60cc599818d48d55, a2: 0x7e8, a3: 11, memory: {0x7fe: d7cb938f}}
    run: lr.h [x3], ->zero; hl.shp a0, a1, [a2, a3<<1]; sc.h x3, [x3], ->u
    expect: {u: [1], memory: {0x7fe: c6bd558d}}
  - name: after HL.SHP.U
    given: {a0: 0xa8e3dc3c21d3e191, a1: 0xc142dd43f2c3be8a, a2: 0x7f0, a3: 14, memory: {0x7fe: 93a9f785}}
    run: lr.h [x3], ->zero; hl.shp.u a0, a1, [a2, a3]; sc.h x3, [x3], ->u
    expect: {u: [1], memory: {0x7fe: 91e18abe}}
  - name: after HL.SHIP
    given: {a0: 0x7653a77827978b02, a1: 0xb9724cb7b3303449, a2: 0x81a, memory: {0x7fe: 9fdfa3b4}}
    run: lr.h [x3], ->zero; hl.ship a0, a1, [a2, -14]; sc.h x3, [x3], ->u
    expect: {u: [1], memory: {0x7fe: 028b4934}}
  - name: after HL.SHIP.U
    given: {a0: 0xd8b1525eda84a6b, a1: 0x36bb2fc2ca625b71, a2: 0x7fb, memory: {0x7fe: 778141de}}
    run: lr.h [x3], ->zero; hl.ship.u a0, a1, [a2, 3]; sc.h x3, [x3], ->u
    expect: {u: [1], memory: {0x7fe: 6b4a715b}}
  - name: after HL.SH.PR
    given: {a0: 0xb752ade0afaa67ae, a1: 0x854, a2: -12, a3: -91, memory: {0x83c: e788}}
    run: lr.h [x3], ->zero; hl.sh.pr a0, [a1, a2<<1], ->a3; sc.h x3, [x3], ->u
    expect: {a3: 0x83c, u: [1], memory: {0x83c: ae67}}
  - name: after HL.SH.UPR
    given: {a0: 0x7dc7ea469d632287, a1: 0x821, a2: 5, a3: -91, memory: {0x826: 09f4}}
    run: lr.h [x3], ->zero; hl.sh.upr a0, [a1, a2], ->a3; sc.h x3, [x3], ->u
    expect: {a3: 0x826, u: [1], memory: {0x826: 8722}}
  - name: after HL.SHI.PR
    given: {a0: 0xbe0cd1fc5454c389, a1: 0x82a, a2: -91, memory: {0x832: 1f9e}}
    run: lr.h [x3], ->zero; hl.shi.pr a0, [a1, 4], ->a2; sc.h x3, [x3], ->u
    expect: {a2: 0x832, u: [1], memory: {0x832: 89c3}}
  - name: after HL.SHI.UPR
    given: {a0: 0xffb94cceee380ad7, a1: 0x80f, a2: -91, memory: {0x81e: 2ddb}}
    run: lr.h [x3], ->zero; hl.shi.upr a0, [a1, 15], ->a2; sc.h x3, [x3], ->u
    expect: {a2: 0x81e, u: [1], memory: {0x81e: d70a}}
  - name: after HL.SH.PO
    given: {a0: 0xa6da834a4caa6af7, a1: 0x80c, a2: 1, a3: -91, memory: {0x80c: 81c9}}
    run: lr.h [x3], ->zero; hl.sh.po a0, [a1, a2<<1], ->a3; sc.h x3, [x3], ->u
    expect: {a3: 0x80e, u: [1], memory: {0x80c: f76a}}
  - name: after HL.SH.UPO
    given: {a0: 0xfc69bba653d18d51, a1: 0x822, a2: -14, a3: -91, memory: {0x822: 579a}}
    run: lr.h [x3], ->zero; hl.sh.upo a0, [a1, a2], ->a3; sc.h x3, [x3], ->u
    expect: {a3: 0x814, u: [1], memory: {0x822: 518d}}
  - name: after HL.SHI.PO
    given: {a0: 0xd93ac7af208728dd, a1: 0x83e, a2: -91, memory: {0x83e: e3b0}}
    run: lr.h [x3], ->zero; hl.shi.po a0, [a1, 4], ->a2; sc.h x3, [x3], ->u
    expect: {a2: 0x846, u: [1], memory: {0x83e: dd28}}
  - name: after HL.SHI.UPO
    given: {a0: 0x47c3691de94f0b2b, a1: 0x806, a2: -91, memory: {0x806: 0529}}
    run: lr.h [x3], ->zero; hl.shi.upo a0, [a1, 14], ->a2; sc.h x3, [x3], ->u
    expect: {a2: 0x814, u: [1], memory: {0x806: 2b0b}}
  - name: after SWAPH
    given: {a0: 0x824, a1: 0x517ffdc55f765e10, a2: -91, memory: {0x824: 010d}}
    run: lr.h [x3], ->zero; swaph.rl [a0], a1, ->a2; sc.h x3, [x3], ->u
    expect: {a2: 0xd01, u: [1], memory: {0x824: 105e}}
  - name: after CASH
    given: {a0: 0x838, a1: 0xe54efb3124a9839b, a2: 0x7fdf21173f716378, a3: -91, memory: {0x838: 9b83}}
    run: lr.h [x3], ->zero; cash [a0], a1, a2, ->a3; sc.h x3, [x3], ->u
    expect: {a3: 0x839b, u: [1], memory: {0x838: 7863}}
  - name: after HL.CASH
    given: {a0: 0x818, a1: 0x7172c5caaa5cd1f8, a2: 0x7e0a5a07dead4065, a3: -91, memory: {0x818: f8d1}}
    run: lr.h [x3], ->zero; hl.cash.rlf [a0], a1, a2, ->a3; sc.h x3, [x3], ->u
    expect: {a3: 0xd1f8, u: [1], memory: {0x818: 6540}}
  - name: after DMA
    given: {a0: 0x400, a1: 0x7c1, memory: {0x3fe: a9106bbd61b3ef4a a8ea09f04afbe871 83470797e1afb778 349f9547e26670ad a6239e0b30618d2a acab85cea35b5ee6 9728fc3b22aba0a5 4145a572cbdc38fb b36de24c}}
    run: lr.h [x3], ->zero; dma [a0], a1; sc.h x3, [x3], ->u
    expect: {u: [1], memory: {0x7c1: 6bbd61b3ef4aa8ea 09f04afbe8718347 0797e1afb778349f 9547e26670ada623 9e0b30618d2aacab 85cea35b5ee69728 fc3b22aba0a54145 a572cbdc38fbb36d}}
