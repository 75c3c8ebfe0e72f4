id: PTO-AVS-SCALAR-CSEL-DECODE-001
instruction: CSEL
summary: Every code of every CSEL field names the right operand, and the fixed bits are all decoded
origin: derived from the contract

# The words are raw, put together from the catalog's fields:
#
#   31..27  26..25    24..20  19..15  14..12  11..7   6..0
#   SrcP    SrcRType  SrcR    SrcL    000     RegDst  1110111
#
# Each register and queue entry spells its own code, in decimal, in every quarter of its value.
given:
  sp: 0xa001_b001_c001_d001
  a0: 0xa002_b002_c002_d002
  a1: 0xa003_b003_c003_d003
  a2: 0xa004_b004_c004_d004
  a3: 0xa005_b005_c005_d005
  a4: 0xa006_b006_c006_d006
  a5: 0xa007_b007_c007_d007
  a6: 0xa008_b008_c008_d008
  a7: 0xa009_b009_c009_d009
  ra: 0xa010_b010_c010_d010
  s0: 0xa011_b011_c011_d011
  s1: 0xa012_b012_c012_d012
  s2: 0xa013_b013_c013_d013
  s3: 0xa014_b014_c014_d014
  s4: 0xa015_b015_c015_d015
  s5: 0xa016_b016_c016_d016
  s6: 0xa017_b017_c017_d017
  s7: 0xa018_b018_c018_d018
  s8: 0xa019_b019_c019_d019
  x0: 0xa020_b020_c020_d020
  x1: 0xa021_b021_c021_d021
  x2: 0xa022_b022_c022_d022
  x3: 0xa023_b023_c023_d023
  t: [0xa024_b024_c024_d024, 0xa025_b025_c025_d025, 0xa026_b026_c026_d026, 0xa027_b027_c027_d027]
  u: [0xa028_b028_c028_d028, 0xa029_b029_c029_d029, 0xa030_b030_c030_d030, 0xa031_b031_c031_d031]
  core_state: 0x15_0000_0000
  memory: {0x800: 01 23 45 67 89 ab cd ef}

cases:
  - name: examples
    rule: The fields stand where the catalog puts them.
    cases:
      - {name: "csel a0, a1, a2, ->a3", run: 0x104182f7, expect: {a3: 0xa003_b003_c003_d003}}
      - name: csel t#1, u#1, a0.neg, ->u
        run: 0xc62e0f77
        expect: {u: [0xa028_b028_c028_d028, 0xa028_b028_c028_d028, 0xa029_b029_c029_d029, 0xa030_b030_c030_d030]}
      - {name: "csel zero, a0, a1, ->zero", run: 0x00310077, expect: {}}
      - {name: every field zero, run: 0x00000077, expect: {}}
      - name: every field all ones
        run: 0xffff8ff7
        expect: {t: [0xa031_b031_c031_d031, 0xa024_b024_c024_d024, 0xa025_b025_c025_d025, 0xa026_b026_c026_d026]}

  # csel a0, CODE, a2, ->a3; code 4 has a1 for its false source, and code 5 writes a4.
  - name: SrcL
    rule: >-
      SrcL codes 0 to 23 read a GPR, 24 to 27 the T queue and 28 to 31 the U queue, newest first, and consume nothing.
    cases:
      - {name: code 0 is zero, run: 0x104002f7, expect: {a3: 0}}
      - {name: code 1 is sp, run: 0x104082f7, expect: {a3: 0xa001_b001_c001_d001}}
      - {name: code 2 is a0, run: 0x104102f7, expect: {a3: 0xa002_b002_c002_d002}}
      - {name: code 3 is a1, run: 0x104182f7, expect: {a3: 0xa003_b003_c003_d003}}
      - {name: code 4 is a2, run: 0x103202f7, expect: {a3: 0xa004_b004_c004_d004}}
      - {name: code 5 is a3, run: 0x10428377, expect: {a4: 0xa005_b005_c005_d005}}
      - {name: code 6 is a4, run: 0x104302f7, expect: {a3: 0xa006_b006_c006_d006}}
      - {name: code 7 is a5, run: 0x104382f7, expect: {a3: 0xa007_b007_c007_d007}}
      - {name: code 8 is a6, run: 0x104402f7, expect: {a3: 0xa008_b008_c008_d008}}
      - {name: code 9 is a7, run: 0x104482f7, expect: {a3: 0xa009_b009_c009_d009}}
      - {name: code 10 is ra, run: 0x104502f7, expect: {a3: 0xa010_b010_c010_d010}}
      - {name: code 11 is s0, run: 0x104582f7, expect: {a3: 0xa011_b011_c011_d011}}
      - {name: code 12 is s1, run: 0x104602f7, expect: {a3: 0xa012_b012_c012_d012}}
      - {name: code 13 is s2, run: 0x104682f7, expect: {a3: 0xa013_b013_c013_d013}}
      - {name: code 14 is s3, run: 0x104702f7, expect: {a3: 0xa014_b014_c014_d014}}
      - {name: code 15 is s4, run: 0x104782f7, expect: {a3: 0xa015_b015_c015_d015}}
      - {name: code 16 is s5, run: 0x104802f7, expect: {a3: 0xa016_b016_c016_d016}}
      - {name: code 17 is s6, run: 0x104882f7, expect: {a3: 0xa017_b017_c017_d017}}
      - {name: code 18 is s7, run: 0x104902f7, expect: {a3: 0xa018_b018_c018_d018}}
      - {name: code 19 is s8, run: 0x104982f7, expect: {a3: 0xa019_b019_c019_d019}}
      - {name: code 20 is x0, run: 0x104a02f7, expect: {a3: 0xa020_b020_c020_d020}}
      - {name: code 21 is x1, run: 0x104a82f7, expect: {a3: 0xa021_b021_c021_d021}}
      - {name: code 22 is x2, run: 0x104b02f7, expect: {a3: 0xa022_b022_c022_d022}}
      - {name: code 23 is x3, run: 0x104b82f7, expect: {a3: 0xa023_b023_c023_d023}}
      - {name: code 24 is t#1, run: 0x104c02f7, expect: {a3: 0xa024_b024_c024_d024}}
      - {name: code 25 is t#2, run: 0x104c82f7, expect: {a3: 0xa025_b025_c025_d025}}
      - {name: code 26 is t#3, run: 0x104d02f7, expect: {a3: 0xa026_b026_c026_d026}}
      - {name: code 27 is t#4, run: 0x104d82f7, expect: {a3: 0xa027_b027_c027_d027}}
      - {name: code 28 is u#1, run: 0x104e02f7, expect: {a3: 0xa028_b028_c028_d028}}
      - {name: code 29 is u#2, run: 0x104e82f7, expect: {a3: 0xa029_b029_c029_d029}}
      - {name: code 30 is u#3, run: 0x104f02f7, expect: {a3: 0xa030_b030_c030_d030}}
      - {name: code 31 is u#4, run: 0x104f82f7, expect: {a3: 0xa031_b031_c031_d031}}

  # csel zero, a1, CODE, ->a3; code 3 has a2 for its true source, and code 5 writes a4.
  - name: SrcR
    rule: >-
      SrcR codes 0 to 23 read a GPR, 24 to 27 the T queue and 28 to 31 the U queue, newest first, and consume nothing.
    cases:
      - {name: code 0 is zero, run: 0x000182f7, expect: {a3: 0}}
      - {name: code 1 is sp, run: 0x001182f7, expect: {a3: 0xa001_b001_c001_d001}}
      - {name: code 2 is a0, run: 0x002182f7, expect: {a3: 0xa002_b002_c002_d002}}
      - {name: code 3 is a1, run: 0x003202f7, expect: {a3: 0xa003_b003_c003_d003}}
      - {name: code 4 is a2, run: 0x004182f7, expect: {a3: 0xa004_b004_c004_d004}}
      - {name: code 5 is a3, run: 0x00518377, expect: {a4: 0xa005_b005_c005_d005}}
      - {name: code 6 is a4, run: 0x006182f7, expect: {a3: 0xa006_b006_c006_d006}}
      - {name: code 7 is a5, run: 0x007182f7, expect: {a3: 0xa007_b007_c007_d007}}
      - {name: code 8 is a6, run: 0x008182f7, expect: {a3: 0xa008_b008_c008_d008}}
      - {name: code 9 is a7, run: 0x009182f7, expect: {a3: 0xa009_b009_c009_d009}}
      - {name: code 10 is ra, run: 0x00a182f7, expect: {a3: 0xa010_b010_c010_d010}}
      - {name: code 11 is s0, run: 0x00b182f7, expect: {a3: 0xa011_b011_c011_d011}}
      - {name: code 12 is s1, run: 0x00c182f7, expect: {a3: 0xa012_b012_c012_d012}}
      - {name: code 13 is s2, run: 0x00d182f7, expect: {a3: 0xa013_b013_c013_d013}}
      - {name: code 14 is s3, run: 0x00e182f7, expect: {a3: 0xa014_b014_c014_d014}}
      - {name: code 15 is s4, run: 0x00f182f7, expect: {a3: 0xa015_b015_c015_d015}}
      - {name: code 16 is s5, run: 0x010182f7, expect: {a3: 0xa016_b016_c016_d016}}
      - {name: code 17 is s6, run: 0x011182f7, expect: {a3: 0xa017_b017_c017_d017}}
      - {name: code 18 is s7, run: 0x012182f7, expect: {a3: 0xa018_b018_c018_d018}}
      - {name: code 19 is s8, run: 0x013182f7, expect: {a3: 0xa019_b019_c019_d019}}
      - {name: code 20 is x0, run: 0x014182f7, expect: {a3: 0xa020_b020_c020_d020}}
      - {name: code 21 is x1, run: 0x015182f7, expect: {a3: 0xa021_b021_c021_d021}}
      - {name: code 22 is x2, run: 0x016182f7, expect: {a3: 0xa022_b022_c022_d022}}
      - {name: code 23 is x3, run: 0x017182f7, expect: {a3: 0xa023_b023_c023_d023}}
      - {name: code 24 is t#1, run: 0x018182f7, expect: {a3: 0xa024_b024_c024_d024}}
      - {name: code 25 is t#2, run: 0x019182f7, expect: {a3: 0xa025_b025_c025_d025}}
      - {name: code 26 is t#3, run: 0x01a182f7, expect: {a3: 0xa026_b026_c026_d026}}
      - {name: code 27 is t#4, run: 0x01b182f7, expect: {a3: 0xa027_b027_c027_d027}}
      - {name: code 28 is u#1, run: 0x01c182f7, expect: {a3: 0xa028_b028_c028_d028}}
      - {name: code 29 is u#2, run: 0x01d182f7, expect: {a3: 0xa029_b029_c029_d029}}
      - {name: code 30 is u#3, run: 0x01e182f7, expect: {a3: 0xa030_b030_c030_d030}}
      - {name: code 31 is u#4, run: 0x01f182f7, expect: {a3: 0xa031_b031_c031_d031}}

  # csel CODE, a1, a2, ->a3, or x0, x1, ->x2 where CODE is one of those. Any other register would read as true.
  - name: SrcP alone is zero
    rule: >-
      SrcP codes 0 to 23 read a GPR, 24 to 27 the T queue and 28 to 31 the U queue, newest first, and consume nothing.
    expect: {a3: 0xa004_b004_c004_d004}
    cases:
      - {name: code 0 is zero, run: 0x004182f7}
      - {name: code 1 is sp, given: {sp: 0}, run: 0x084182f7}
      - {name: code 2 is a0, given: {a0: 0}, run: 0x104182f7}
      - {name: code 3 is a1, given: {a1: 0}, run: 0x195a0b77, expect: {x2: 0xa021_b021_c021_d021}}
      - {name: code 4 is a2, given: {a2: 0}, run: 0x215a0b77, expect: {x2: 0xa021_b021_c021_d021}}
      - {name: code 5 is a3, given: {a3: 0}, run: 0x295a0b77, expect: {x2: 0xa021_b021_c021_d021}}
      - {name: code 6 is a4, given: {a4: 0}, run: 0x304182f7}
      - {name: code 7 is a5, given: {a5: 0}, run: 0x384182f7}
      - {name: code 8 is a6, given: {a6: 0}, run: 0x404182f7}
      - {name: code 9 is a7, given: {a7: 0}, run: 0x484182f7}
      - {name: code 10 is ra, given: {ra: 0}, run: 0x504182f7}
      - {name: code 11 is s0, given: {s0: 0}, run: 0x584182f7}
      - {name: code 12 is s1, given: {s1: 0}, run: 0x604182f7}
      - {name: code 13 is s2, given: {s2: 0}, run: 0x684182f7}
      - {name: code 14 is s3, given: {s3: 0}, run: 0x704182f7}
      - {name: code 15 is s4, given: {s4: 0}, run: 0x784182f7}
      - {name: code 16 is s5, given: {s5: 0}, run: 0x804182f7}
      - {name: code 17 is s6, given: {s6: 0}, run: 0x884182f7}
      - {name: code 18 is s7, given: {s7: 0}, run: 0x904182f7}
      - {name: code 19 is s8, given: {s8: 0}, run: 0x984182f7}
      - {name: code 20 is x0, given: {x0: 0}, run: 0xa04182f7}
      - {name: code 21 is x1, given: {x1: 0}, run: 0xa84182f7}
      - {name: code 22 is x2, given: {x2: 0}, run: 0xb04182f7}
      - {name: code 23 is x3, given: {x3: 0}, run: 0xb84182f7}
      - {name: code 24 is t#1, given: {t: [0, 2, 3, 4]}, run: 0xc04182f7}
      - {name: code 25 is t#2, given: {t: [1, 0, 3, 4]}, run: 0xc84182f7}
      - {name: code 26 is t#3, given: {t: [1, 2, 0, 4]}, run: 0xd04182f7}
      - {name: code 27 is t#4, given: {t: [1, 2, 3, 0]}, run: 0xd84182f7}
      - {name: code 28 is u#1, given: {u: [0, 2, 3, 4]}, run: 0xe04182f7}
      - {name: code 29 is u#2, given: {u: [1, 0, 3, 4]}, run: 0xe84182f7}
      - {name: code 30 is u#3, given: {u: [1, 2, 0, 4]}, run: 0xf04182f7}
      - {name: code 31 is u#4, given: {u: [1, 2, 3, 0]}, run: 0xf84182f7}

  # The same words.
  - name: SrcP is not zero
    rule: >-
      SrcP codes 0 to 23 read a GPR, 24 to 27 the T queue and 28 to 31 the U queue, newest first, and consume nothing.
    expect: {a3: 0xa003_b003_c003_d003}
    cases:
      - {name: code 1 is sp, run: 0x084182f7}
      - {name: code 2 is a0, run: 0x104182f7}
      - {name: code 3 is a1, run: 0x195a0b77, expect: {x2: 0xa020_b020_c020_d020}}
      - {name: code 4 is a2, run: 0x215a0b77, expect: {x2: 0xa020_b020_c020_d020}}
      - {name: code 5 is a3, run: 0x295a0b77, expect: {x2: 0xa020_b020_c020_d020}}
      - {name: code 6 is a4, run: 0x304182f7}
      - {name: code 7 is a5, run: 0x384182f7}
      - {name: code 8 is a6, run: 0x404182f7}
      - {name: code 9 is a7, run: 0x484182f7}
      - {name: code 10 is ra, run: 0x504182f7}
      - {name: code 11 is s0, run: 0x584182f7}
      - {name: code 12 is s1, run: 0x604182f7}
      - {name: code 13 is s2, run: 0x684182f7}
      - {name: code 14 is s3, run: 0x704182f7}
      - {name: code 15 is s4, run: 0x784182f7}
      - {name: code 16 is s5, run: 0x804182f7}
      - {name: code 17 is s6, run: 0x884182f7}
      - {name: code 18 is s7, run: 0x904182f7}
      - {name: code 19 is s8, run: 0x984182f7}
      - {name: code 20 is x0, run: 0xa04182f7}
      - {name: code 21 is x1, run: 0xa84182f7}
      - {name: code 22 is x2, run: 0xb04182f7}
      - {name: code 23 is x3, run: 0xb84182f7}
      - {name: code 24 is t#1, run: 0xc04182f7}
      - {name: code 25 is t#2, run: 0xc84182f7}
      - {name: code 26 is t#3, run: 0xd04182f7}
      - {name: code 27 is t#4, run: 0xd84182f7}
      - {name: code 28 is u#1, run: 0xe04182f7}
      - {name: code 29 is u#2, run: 0xe84182f7}
      - {name: code 30 is u#3, run: 0xf04182f7}
      - {name: code 31 is u#4, run: 0xf84182f7}

  # csel a0, t#2, u#3, ->CODE
  - name: RegDst when true
    rule: RegDst codes 1 to 23 write a GPR, 30 pushes U, 31 pushes T, and the other seven write nothing.
    cases:
      - {name: code 0 discards, run: 0x11ec8077, expect: {}}
      - {name: code 1 is sp, run: 0x11ec80f7, expect: {sp: 0xa025_b025_c025_d025}}
      - {name: code 2 is a0, run: 0x11ec8177, expect: {a0: 0xa025_b025_c025_d025}}
      - {name: code 3 is a1, run: 0x11ec81f7, expect: {a1: 0xa025_b025_c025_d025}}
      - {name: code 4 is a2, run: 0x11ec8277, expect: {a2: 0xa025_b025_c025_d025}}
      - {name: code 5 is a3, run: 0x11ec82f7, expect: {a3: 0xa025_b025_c025_d025}}
      - {name: code 6 is a4, run: 0x11ec8377, expect: {a4: 0xa025_b025_c025_d025}}
      - {name: code 7 is a5, run: 0x11ec83f7, expect: {a5: 0xa025_b025_c025_d025}}
      - {name: code 8 is a6, run: 0x11ec8477, expect: {a6: 0xa025_b025_c025_d025}}
      - {name: code 9 is a7, run: 0x11ec84f7, expect: {a7: 0xa025_b025_c025_d025}}
      - {name: code 10 is ra, run: 0x11ec8577, expect: {ra: 0xa025_b025_c025_d025}}
      - {name: code 11 is s0, run: 0x11ec85f7, expect: {s0: 0xa025_b025_c025_d025}}
      - {name: code 12 is s1, run: 0x11ec8677, expect: {s1: 0xa025_b025_c025_d025}}
      - {name: code 13 is s2, run: 0x11ec86f7, expect: {s2: 0xa025_b025_c025_d025}}
      - {name: code 14 is s3, run: 0x11ec8777, expect: {s3: 0xa025_b025_c025_d025}}
      - {name: code 15 is s4, run: 0x11ec87f7, expect: {s4: 0xa025_b025_c025_d025}}
      - {name: code 16 is s5, run: 0x11ec8877, expect: {s5: 0xa025_b025_c025_d025}}
      - {name: code 17 is s6, run: 0x11ec88f7, expect: {s6: 0xa025_b025_c025_d025}}
      - {name: code 18 is s7, run: 0x11ec8977, expect: {s7: 0xa025_b025_c025_d025}}
      - {name: code 19 is s8, run: 0x11ec89f7, expect: {s8: 0xa025_b025_c025_d025}}
      - {name: code 20 is x0, run: 0x11ec8a77, expect: {x0: 0xa025_b025_c025_d025}}
      - {name: code 21 is x1, run: 0x11ec8af7, expect: {x1: 0xa025_b025_c025_d025}}
      - {name: code 22 is x2, run: 0x11ec8b77, expect: {x2: 0xa025_b025_c025_d025}}
      - {name: code 23 is x3, run: 0x11ec8bf7, expect: {x3: 0xa025_b025_c025_d025}}
      - {name: code 24 discards, run: 0x11ec8c77, expect: {}}
      - {name: code 25 discards, run: 0x11ec8cf7, expect: {}}
      - {name: code 26 discards, run: 0x11ec8d77, expect: {}}
      - {name: code 27 discards, run: 0x11ec8df7, expect: {}}
      - {name: code 28 discards, run: 0x11ec8e77, expect: {}}
      - {name: code 29 discards, run: 0x11ec8ef7, expect: {}}
      - name: code 30 pushes U
        run: 0x11ec8f77
        expect: {u: [0xa025_b025_c025_d025, 0xa028_b028_c028_d028, 0xa029_b029_c029_d029, 0xa030_b030_c030_d030]}
      - name: code 31 pushes T
        run: 0x11ec8ff7
        expect: {t: [0xa025_b025_c025_d025, 0xa024_b024_c024_d024, 0xa025_b025_c025_d025, 0xa026_b026_c026_d026]}

  # csel zero, t#2, u#3, ->CODE
  - name: RegDst when false
    rule: RegDst codes 1 to 23 write a GPR, 30 pushes U, 31 pushes T, and the other seven write nothing.
    cases:
      - {name: code 0 discards, run: 0x01ec8077, expect: {}}
      - {name: code 1 is sp, run: 0x01ec80f7, expect: {sp: 0xa030_b030_c030_d030}}
      - {name: code 2 is a0, run: 0x01ec8177, expect: {a0: 0xa030_b030_c030_d030}}
      - {name: code 3 is a1, run: 0x01ec81f7, expect: {a1: 0xa030_b030_c030_d030}}
      - {name: code 4 is a2, run: 0x01ec8277, expect: {a2: 0xa030_b030_c030_d030}}
      - {name: code 5 is a3, run: 0x01ec82f7, expect: {a3: 0xa030_b030_c030_d030}}
      - {name: code 6 is a4, run: 0x01ec8377, expect: {a4: 0xa030_b030_c030_d030}}
      - {name: code 7 is a5, run: 0x01ec83f7, expect: {a5: 0xa030_b030_c030_d030}}
      - {name: code 8 is a6, run: 0x01ec8477, expect: {a6: 0xa030_b030_c030_d030}}
      - {name: code 9 is a7, run: 0x01ec84f7, expect: {a7: 0xa030_b030_c030_d030}}
      - {name: code 10 is ra, run: 0x01ec8577, expect: {ra: 0xa030_b030_c030_d030}}
      - {name: code 11 is s0, run: 0x01ec85f7, expect: {s0: 0xa030_b030_c030_d030}}
      - {name: code 12 is s1, run: 0x01ec8677, expect: {s1: 0xa030_b030_c030_d030}}
      - {name: code 13 is s2, run: 0x01ec86f7, expect: {s2: 0xa030_b030_c030_d030}}
      - {name: code 14 is s3, run: 0x01ec8777, expect: {s3: 0xa030_b030_c030_d030}}
      - {name: code 15 is s4, run: 0x01ec87f7, expect: {s4: 0xa030_b030_c030_d030}}
      - {name: code 16 is s5, run: 0x01ec8877, expect: {s5: 0xa030_b030_c030_d030}}
      - {name: code 17 is s6, run: 0x01ec88f7, expect: {s6: 0xa030_b030_c030_d030}}
      - {name: code 18 is s7, run: 0x01ec8977, expect: {s7: 0xa030_b030_c030_d030}}
      - {name: code 19 is s8, run: 0x01ec89f7, expect: {s8: 0xa030_b030_c030_d030}}
      - {name: code 20 is x0, run: 0x01ec8a77, expect: {x0: 0xa030_b030_c030_d030}}
      - {name: code 21 is x1, run: 0x01ec8af7, expect: {x1: 0xa030_b030_c030_d030}}
      - {name: code 22 is x2, run: 0x01ec8b77, expect: {x2: 0xa030_b030_c030_d030}}
      - {name: code 23 is x3, run: 0x01ec8bf7, expect: {x3: 0xa030_b030_c030_d030}}
      - {name: code 24 discards, run: 0x01ec8c77, expect: {}}
      - {name: code 25 discards, run: 0x01ec8cf7, expect: {}}
      - {name: code 26 discards, run: 0x01ec8d77, expect: {}}
      - {name: code 27 discards, run: 0x01ec8df7, expect: {}}
      - {name: code 28 discards, run: 0x01ec8e77, expect: {}}
      - {name: code 29 discards, run: 0x01ec8ef7, expect: {}}
      - name: code 30 pushes U
        run: 0x01ec8f77
        expect: {u: [0xa030_b030_c030_d030, 0xa028_b028_c028_d028, 0xa029_b029_c029_d029, 0xa030_b030_c030_d030]}
      - name: code 31 pushes T
        run: 0x01ec8ff7
        expect: {t: [0xa030_b030_c030_d030, 0xa024_b024_c024_d024, 0xa025_b025_c025_d025, 0xa026_b026_c026_d026]}

  # csel zero, a1, a2, ->a3
  - name: SrcRType
    rule: Bits 26:25 are the modifier, and all four of its codes are assigned.
    cases:
      - {name: code 00, run: 0x004182f7, expect: {a3: 0xa004_b004_c004_d004}}
      - {name: code 01, run: 0x024182f7, expect: {a3: 0xa004_b004_c004_d004}}
      - {name: code 10, run: 0x044182f7, expect: {a3: 0xa004_b004_c004_d004}}
      - {name: code 11, run: 0x064182f7, expect: {a3: 0x5ffb_4ffb_3ffb_2ffc}}

  # 0x104182f7 with fixed bits flipped. Bits 1, 4 and 6 are left to the vectors of SETC.EQI, BXS and J, which they
  # give.
  - name: fixed bits
    rule: A word that differs from CSEL in a fixed bit, and is no other instruction, is illegal.
    breaks: word-decodes
    expect: {fault: IllegalInstruction}
    cases:
      - {name: bit 0, run: 0x104182f6}
      - {name: bit 2, run: 0x104182f3}
      - {name: bit 3, run: 0x104182ff}
      - {name: bit 5, run: 0x104182d7}
      - {name: bit 12, run: 0x104192f7}
      - {name: bit 13, run: 0x1041a2f7}
      - {name: bit 14, run: 0x1041c2f7}
      - {name: bits 14 to 12 are 011, run: 0x1041b2f7}
      - {name: bits 14 to 12 are 101, run: 0x1041d2f7}
      - {name: bits 14 to 12 are 110, run: 0x1041e2f7}
      - {name: bits 14 to 12 are 111, run: 0x1041f2f7}

  - name: a raw word, among system registers and a reservation
    rule: CSEL leaves the system registers and the reservation as they were.
    given:
      reservation: 0xb80
      system_registers: {THREAD_PTR: 0x7123_4567_89ab_cdef, GLOBAL_PTR: 0x8fed_cba9_7654_3210}
    run: 0x104182f7  # csel a0, a1, a2, ->a3
    expect: {a3: 0xa003_b003_c003_d003}
