id: PTO-AVS-AGU-HL-SHP-BOUND-001
summary: "HL.SHP: offsets, crossings, last places"
instruction: HL.SHP
origin: avs fill, with the model's results
given: {a3: 1}
run: hl.shp a0, a1, [a2, a3<<1]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .uw, a negative word
    given: {sp: 0xb853567102f4c6fe, a0: 0x1f8c455c25cc4c60, a1: 0xf3f73a6cd8aa020e, a2: 0x60462c993ab03ec, a3: 0xb9659f4be0f62300, a4: 0xa5755d4fc79b88eb, a5: 0xf6e86965209b5730, a6: 0x848bcb4d6fb25890, a7: 0x41fd6b3e3f78b0ba, ra: 0xcf3f8c2a821cb232, s0: 0xd244dd68, s1: 0x4dd71be796dd9662, s2: 0xefb890877b405e4f, s3: 0xdb3c07d79f08156a, s4: 0xffffffff6028b168, s5: 0xd26d786f4febac03, s6: 0xc73ab6932a5fd456, s7: 0x60a207d9da7d76ed, s8: 0xfffffffec74768a8, x0: 0x7e7403999c5c50ef, memory: {0x850: b9e34594, 0x96e: b75a3f7a, 0x9e6: 575817f4, 0xa2c: 99f72beb, 0xa86: 91301d72}}
    run: hl.shp sp, a0, [a1, a2<<1]; hl.shp a3, a4, [a5, a6<<1]; hl.shp a7, ra, [s0, s1.sw<<1]; hl.shp s2, s3, [s4, s5.sw<<1]; hl.shp s6, s7, [s8, x0.uw<<1]
    expect: {memory: {0x850: 0023eb88, 0x96e: 4f5e6a15, 0x9e6: fec6604c, 0xa2c: bab032b2, 0xa86: 56d4ed76}}
  - name: offsets, .uw, a positive word to .neg, a positive word
    given: {sp: 0x420bffbfea77249a, a0: 0xa21f374173985184, a1: 0xffffffff3b855914, a2: 0xb5b5e3a7623d5706, a3: 0x3785c5785cdc01e7, a4: 0x12ff71d7f743f64b, a5: 0x8e1afd3b4c9f1c42, a6: 0x470d7e9da64f8925, a7: 0x8e9089c5145c2176, ra: 0x43c87fa103a2d753, s0: 0x50bbfce2e220a1b4, s1: 0xa85dfe7171104e2b, memory: {0x55e: 0f683d3b, 0x720: 6794a159, 0x9f8: c5409b2f}}
    run: hl.shp sp, a0, [a1, a2.uw<<1]; hl.shp a3, a4, [a5, a6.neg<<1]; hl.shp a7, ra, [s0, s1.neg<<1]
    expect: {memory: {0x55e: 762153d7, 0x720: 9a248451, 0x9f8: e7014bf6}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0xe6a9f01b6fb9c12d, a1: 0xb1e84d470d38c895, a2: 0x53e, memory: {0x540: 05ed37bf}}
    expect: {memory: {0x540: 2dc195c8}}
  - name: down across a line
    given: {a0: 0xf00ce77d1952d67b, a1: 0x53d82df6f8e513e5, a2: 0xa80, a3: -1, memory: {0xa7e: ab6c51aa}}
    expect: {memory: {0xa7e: 7bd6e513}}
  - name: up across a page
    given: {a0: 0xd2ada935dcca08d1, a1: 0xc174b793db56834a, a2: 0x4ffe, memory_size: 32768, memory: {0x5000: 5b8c8b4a}}
    expect: {memory: {0x5000: d1084a83}}
  - name: down across a page
    given: {a0: 0x4f0368e12af7c492, a1: 0x82235d80c0ac1235, a2: 0xf000, a3: -1, memory_size: 65536, memory: {0xeffe: 090da13b}}
    expect: {memory: {0xeffe: 92c43512}}
  - name: up past the top
    given: {a0: 0x5219e8ac76e78202, a1: 0xc90375ededca22f3, a2: -2, a3: 2, memory: {0x2: c727d9b0}}
    expect: {memory: {0x2: 0282f322}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xcb13ccb010367223, a1: 0xea43230a442bc17b, a2: 0xfe6, a3: 11, memory: {0xffc: 9787b16e}}
    expect: {memory: {0xffc: 23727bc1}}
  - name: the end of an application's memory
    given: {a0: 0xbf4d686efaaf0e6f, a1: 0x77fc5a69f02b8f66, a2: 0xbee, a3: 7, ring: 2, memory: {0xbfc: f15b55d8}}
    expect: {memory: {0xbfc: 6f0e668f}}
