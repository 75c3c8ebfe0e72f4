id: PTO-AVS-TILE-TCOLEXPANDMUL-TYPED-001
summary: "TCOLEXPANDMUL: floats, signed integers, unsigned integers"
instruction: TCOLEXPANDMUL
origin: avs fill, with the model's results
rule: Floats multiply with one rounding to nearest even, and integers wrap
run: BSTART.SFU TCOLEXPANDMUL, FP64; C.B.DIMI 128, 1, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
cases:
- name: FP64 corners, part 1
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP64 | 0x3ff0000000000001 0xbff0000000000003 5e-324 0x7fefffffffffffff 0x0010000000000000 0x0000000000000003 -0 0xfff8000000000001 0x3ff0000000000001 0x3ff8000000000001 0x000fffffffffffff inf 0 -5e-324 snan -inf 0x7fefffffffffffff -0.25 2 0 2 -2 -0 inf 5e-324 inf -inf 0xffefffffffffffff 1 0 inf snan 0 5e-324 1.5 inf snan -0 -5e-324 -1.5 -inf 0xfff8000000000001 5e-324 inf snan -0 -5e-324 -inf 0xfff8000000000001 0xffdadd1d9e597fe1 0xffefffffffffffff (0x7fefffffffffffff 1.5)*3 0xffd81b3f2614c1d5 (1.5 0x7fefffffffffffff)*3 1.5 0x7fefffffffffffff*2 (1.5 0x7fefffffffffffff)*30 1.5
      U#1: FP64 | 1.5*4 -0.5*4 0x3ff0000000000001*4 inf*4 5e-324*4 -0*4 0.5*4 0xfff8000000000001*4 0*10 5e-324*7 0x0000000000000005 0x0000000000000009 0x0000000000000011 0x0000000000000021*2 0x0000000000000041*2 0x0000000000000081 0x000000000000009b 0x0000000000000101*2 0x0000000000000201*2 0x0000000000000401*2 0x0000000000000801*2 0x0000000000001001 0x0000000000002001*2 0x0000000000004001*2 0x0000000000008001*2 0x0000000000010001*2 0x0000000000020001*2 0x0000000000040001*2 0x0000000000080001*2 0x0000000000100001*2 0x0000000000200001*2 0x0000000000400001*2 0x0000000000800001*2 0x0000000001000001*2 0x0000000002000001*2 0x0000000004000001*2 0x0000000008000001*2 0x0000000010000001*2 0x0000000020000001*2 0x0000000040000001*2 0x0000000080000001*2 0x0000000100000001*2 0x0000000200000001*2 0x0000000400000001*2 0x0000000800000001*2 0x0000001000000001*2 0x0000002000000001*2 0x0000004000000001*2 0x0000008000000001*2 0x0000010000000001*2 0x0000020000000001*2 0x0000040000000001*2 0x0000080000000001
  expect:
    flags: invalid overflow underflow inexact
    tiles:
      M#1: FP64 | 0x3ff8000000000002 0xbff8000000000004 1e-323 inf 0x8008000000000000 -1e-323 0 nan 0x3ff0000000000002 0x3ff8000000000003 0x0010000000000000 inf nan -inf nan -inf 0x3ccfffffffffffff -0 1e-323 0 -0 0 0 nan 0 inf -inf 0xffdfffffffffffff nan*4 0 0 0 nan nan -0 -0 -0 nan nan 0 inf nan -0 -0 -inf nan 0xbce0ca3282f7efed 0xbd01ffffffffffff 0x3d10ffffffffffff 0x0000000000000032 0x3d207fffffffffff 0x0000000000000062 0x3d303fffffffffff 0x00000000000000c2 0xbd2d30fe781d22b8 0x0000000000000182 0x3d500fffffffffff 0x0000000000000302 0x3d6007ffffffffff 0x0000000000000602 0x3d7003ffffffffff 0x0000000000000c02 0x3d8001ffffffffff 0x3d9000ffffffffff 0x0000000000003002 0x3da0007fffffffff 0x0000000000006002 0x3db0003fffffffff 0x000000000000c002 0x3dc0001fffffffff 0x0000000000018002 0x3dd0000fffffffff 0x0000000000030002 0x3de00007ffffffff 0x0000000000060002 0x3df00003ffffffff 0x00000000000c0002 0x3e000001ffffffff 0x0000000000180002 0x3e100000ffffffff 0x0000000000300002 0x3e2000007fffffff 0x0000000000600002 0x3e3000003fffffff 0x0000000000c00002 0x3e4000001fffffff 0x0000000001800002 0x3e5000000fffffff 0x0000000003000002 0x3e60000007ffffff 0x0000000006000002 0x3e70000003ffffff 0x000000000c000002 0x3e80000001ffffff 0x0000000018000002 0x3e90000000ffffff 0x0000000030000002 0x3ea00000007fffff 0x0000000060000002 0x3eb00000003fffff 0x00000000c0000002 0x3ec00000001fffff 0x0000000180000002 0x3ed00000000fffff 0x0000000300000002 0x3ee000000007ffff 0x0000000600000002 0x3ef000000003ffff 0x0000000c00000002 0x3f0000000001ffff 0x0000001800000002 0x3f1000000000ffff 0x0000003000000002 0x3f20000000007fff 0x0000006000000002 0x3f30000000003fff 0x000000c000000002 0x3f40000000001fff 0x0000018000000002 0x3f50000000000fff 0x0000030000000002 0x3f600000000007ff 0x0000060000000002 0x3f700000000003ff 0x00000c0000000002
- name: FP64 corners, part 2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP64 | (0x7fefffffffffffff 1.5)*6 0x7fefffffffffffff*3 0x1ff3e8922842d661 0x9ff3e8922842d661 0x0000000000000011 0x001fffffffffffff 0x801fffffffffffff 5e-324 -5e-324 0x7fefffffffffffff 0x800fffffffffffff -1.5 0xffefffffffffffff 0x0004000000000001 0x000ccccccccccccd 0x3feffffffffffffc 1 1.46875 0x3ff7e00000000000 0x3ff7f80000000000 0x3ff7fe0000000000 0x3ff7ff8000000000 0x3ff7ffe000000000 0x3ff7fff800000000 0x3ff7fffe00000000 0x3ff7ffff80000000 0x3ff7ffffe0000000 0x3ff7fffff8000000 0x3ff7fffffe000000 0x3ff7ffffff800000 0x3ff7ffffffe00000 0x3ff7fffffff80000 0x3ff7fffffffe0000 0x3ff7ffffffff8000 0x3ff7ffffffffe000 0x3ff7fffffffff800 0x3ff7fffffffffe00 0x3ff7ffffffffff80 0x3ff7ffffffffffe0 0x3ff7fffffffffff8 -1e-323 0x800ccccccccccccd -1.4375 0xbff7c00000000000 0xbff7f00000000000 0xbff7fc0000000000 0xbff7ff0000000000 0xbff7ffc000000000 0xbff7fff000000000 0xbff7fffc00000000 0xbff7ffff00000000 0xbff7ffffc0000000 0xbff7fffff0000000 0xbff7fffffc000000 0xbff7ffffff000000 0xbff7ffffffc00000 0xbff7fffffff00000 0xbff7fffffffc0000 0xbff7ffffffff0000 0xbff7ffffffffc000 0xbff7fffffffff000 0xbff7fffffffffc00 0xbff7ffffffffff00 0xbff7ffffffffffc0 0xbff7fffffffffff0 0 0x000aaaaaaaaaaaaa 0x3fe5555555555555 1.5 0x7fe5555555555555 snan -0 0x800aaaaaaaaaaaaa 0xbfe5555555555555 0xffe5555555555555 0xfff8000000000001 0x3ff81c63a764e601 0x3ff7bd8535836961 0xbff7bd8535836961 -5e-324 0x00000000000002cb 0x800000000000002b 1e-323 0x0000000000000005 0x0000000000000009 0x0000000000000011 0x0000000000000041 0x0000000000000081 0x0000000000000101 0x0000000000000401 0x0000000000000801 0x0000000000001001 0x0000000000002001 0x0000000000004001 0x0000000000008001 0x0000000000010001 0x0000000000020001 0x0000000000040001 0x0000000000080001 0x0000000000100001 0x0000000000200001 0x0000000000400001 0x0000000000800001 0x0000000001000001 0x0000000002000001 0x0000000004000001 0x0000000008000001 0x0000000010000001 0x0000000020000001 0x0000000040000001 0x0000000080000001 0x0000000100000001 0x0000000200000001 0x0000000400000001 0x0000000800000001
      U#1: FP64 | 0x0000080000000001 0x0000100000000001*2 0x0000200000000001*2 0x0000400000000001*2 0x0000800000000001*2 0x0001000000000001*2 0x0002000000000001*2 0x0004000000000001 0x0008000000000001 0x2009b7ba21942336*2 0.5 0.5 0.5 0.75 0.75 0x3ff0000000000001*4 0x3ff3ffffffffffff*52 1.5*11 0x3ff8b56bf9f8d008 0x400591129ff6393d*2 0x7fd0054ba6899f87 0x7fd6e1b8618a8223 0x7fd707ed9df519e1 0x7fefffffffffffff*33
  expect:
    flags: invalid overflow underflow inexact
    tiles:
      M#1: FP64 | 0x3f800000000001ff 0x0000180000000002 0x3f900000000000ff 0x0000300000000002 0x3fa000000000007f 0x0000600000000002 0x3fb000000000003f 0x0000c00000000002 0x3fc000000000001f 0x0001800000000002 0x3fd000000000000f 0x0003000000000002 0x3fe0000000000007 0x3ff0000000000003 0x4000000000000001 0x0010000000000000 0x8010000000000000 4e-323 0x0010000000000000 0x8010000000000000 5e-324 -5e-324 inf 0x8010000000000000 0xbff8000000000002 -inf 0x0005000000000001 0x000fffffffffffff 0x3ff3fffffffffffd 0x3ff3ffffffffffff 0x3ffd5fffffffffff 0x3ffdd7ffffffffff 0x3ffdf5ffffffffff 0x3ffdfd7fffffffff 0x3ffdff5fffffffff 0x3ffdffd7ffffffff 0x3ffdfff5ffffffff 0x3ffdfffd7fffffff 0x3ffdffff5fffffff 0x3ffdffffd7ffffff 0x3ffdfffff5ffffff 0x3ffdfffffd7fffff 0x3ffdffffff5fffff 0x3ffdffffffd7ffff 0x3ffdfffffff5ffff 0x3ffdfffffffd7fff 0x3ffdffffffff5fff 0x3ffdffffffffd7ff 0x3ffdfffffffff5ff 0x3ffdfffffffffd7f 0x3ffdffffffffff5f 0x3ffdffffffffffd7 0x3ffdfffffffffff5 -1e-323 0x800fffffffffffff 0xbffcbfffffffffff 0xbffdafffffffffff 0xbffdebffffffffff 0xbffdfaffffffffff 0xbffdfebfffffffff 0xbffdffafffffffff 0xbffdffebffffffff 0xbffdfffaffffffff 0xbffdfffebfffffff 0xbffdffffafffffff 0xbffdffffebffffff 0xbffdfffffaffffff 0xbffdfffffebfffff 0xbffdffffffafffff 0xbffdffffffebffff 0xbffdfffffffaffff 0xbffdfffffffebfff 0xbffdffffffffafff 0xbffdffffffffebff 0xbffdfffffffffaff 0xbffdfffffffffebf 0xbffdffffffffffaf 0xbffdffffffffffeb 0 0x000fffffffffffff 1 2.25 inf nan -0 0x800fffffffffffff -1 -inf nan 0x40029dfcac7c1721 4 -4 0xbcb0054ba6899f87 0x3d4ff436fc36ecbc 0xbd0ef2a74c415ac6 0x3cdfffffffffffff 0x3cf3ffffffffffff 0x3d01ffffffffffff 0x3d10ffffffffffff 0x3d303fffffffffff 0x3d401fffffffffff 0x3d500fffffffffff 0x3d7003ffffffffff 0x3d8001ffffffffff 0x3d9000ffffffffff 0x3da0007fffffffff 0x3db0003fffffffff 0x3dc0001fffffffff 0x3dd0000fffffffff 0x3de00007ffffffff 0x3df00003ffffffff 0x3e000001ffffffff 0x3e100000ffffffff 0x3e2000007fffffff 0x3e3000003fffffff 0x3e4000001fffffff 0x3e5000000fffffff 0x3e60000007ffffff 0x3e70000003ffffff 0x3e80000001ffffff 0x3e90000000ffffff 0x3ea00000007fffff 0x3eb00000003fffff 0x3ec00000001fffff 0x3ed00000000fffff 0x3ee000000007ffff 0x3ef000000003ffff 0x3f0000000001ffff
- name: FP64 corners, part 3
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP64 | 0x0000001000000001 0x0000002000000001 0x0000004000000001 0x0000008000000001 0x0000010000000001 0x0000020000000001 0x0000040000000001 0x0000080000000001 0x0000100000000001 0x0000200000000001 0x0000400000000001 0x0000800000000001 0x0001000000000001 0x0003fffffffffffe 0x0004000000000000 1 -1 -1.5 5e-324 1.5 inf -0 -1.5 0xfff8000000000001 0 5e-324 1.5 inf snan -0 -5e-324 -1.5 -inf 0xfff8000000000001 0 5e-324 snan -5e-324 -inf 0xfff8000000000001 0 5e-324 inf snan -0 -5e-324 -inf 0xfff8000000000001 1.5 0xffefffffffffffff 0x9e80e0609b3df3d5 0x1ece000000000000 5e-324 0x40070a67e405db24 0xc0070a67e405db24 0 1.5 inf snan 0x800fffffffffffff -inf 0x5ff3c6ce5524f343 0xdff3c6ce5524f343 0x5fe4334acc79f1b1 0xdfe4334acc79f1b1 0 5e-324 1.5 inf snan -0 -5e-324 -1.5 -inf 0xfff8000000000001 5e-324 -0 -5e-324 -1.5 -inf 0xfff8000000000001
      U#1: FP64 | 0x7fefffffffffffff*18 inf*6 snan*10 -0*6 -5e-324*8 0x8000000000000003*2 0x9e88df34ee6633fb 0x9eb6efaaaaaaaaab -0.5 0xbff638ba9cdbe95d*2 -1.5*6 0xdfe9e3a2a73bf849*2 0xdff95898e266c5b7*2 -inf*10 0xfff8000000000001*6
  run: BSTART.SFU TCOLEXPANDMUL, FP64; C.B.DIMI 81, 1, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  expect:
    flags: invalid overflow underflow inexact
    tiles:
      M#1: FP64 | 0x3f1000000000ffff 0x3f20000000007fff 0x3f30000000003fff 0x3f40000000001fff 0x3f50000000000fff 0x3f600000000007ff 0x3f700000000003ff 0x3f800000000001ff 0x3f900000000000ff 0x3fa000000000007f 0x3fb000000000003f 0x3fc000000000001f 0x3fd000000000000f 0x3fefffffffffffef 0x3fefffffffffffff 0x7fefffffffffffff 0xffefffffffffffff -inf inf inf inf nan -inf nan*11 -0 -0 nan 0 nan nan -0 -0 -inf nan 0 0 inf nan -2e-323 0x3ce7ffffffffffff 0x000000000000001a 0x8000000000001581 -0 0xc00fffffffffffff 0x400fffffffffffff -0 -2.25 -inf nan 0x0017fffffffffffe inf 0xffefffffffffffff 0x7fefffffffffffff -inf inf nan -inf -inf -inf nan nan inf inf inf nan*7
- name: FP32 corners
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP32 | 0x3f800001 0xbf800003 1e-45 0x7f7fffff 0x00800000 4e-45 -0 0xffc00001 0x3f800001 0x3fc00001 0x007fffff inf 0 -1e-45 snan -inf 0x7f7fffff -0.25 2 0 2 -2 -0 inf 1e-45 inf -inf 0xff7fffff 1 0 inf snan 0 1e-45 1.5 inf snan -0 -1e-45 -1.5 -inf 0xffc00001 1e-45 inf snan -0 -1e-45 -inf 0xffc00001 0xff7fffff 0x7f7fffff*2 (1.5 0x7f7fffff)*4 0xfed5b5cd (1.5 0x7f7fffff)*9 (1.5 0x7f7fffff*2)*2 0x2033fec4 0xa033fec4 0x200336a9 0xa00336a9 2.4e-44 0x00fffffe 0x80fffffe 1e-45 -1e-45 0x7f7fffff 0x807fffff -1.5 0xff7fffff 3e-45 0x3f4cccce 1 1.375 1.46875 0x3fbf0000 0x3fbfc000 0x3fbff000 0x3fbffc00 0x3fbfff00 0x3fbfffc0 0x3fbffff0 0x7f4cccce 0x8000000d 0xbf4cccce 0xbf7ffffc -1.4375 0xbfbe0000 0xbfbf8000 0xbfbfe000 0xbfbff800 0xbfbffe00 0xbfbfff80 0xbfbfffe0 0xbfbffff8 0xff4cccce 0 0x00555555 1.5 snan -0 0x80555555 0xffc00001 0x3f99773a 0xbf99773a 0xbfbd79ef 0x5fe0928e 0xdfe0928e -1e-45 2.1e-44 -4e-45 7e-45 2.4e-44 4.6e-44 9.1e-44 0x00000081 3.6e-43 0x00000201 0x00000401 0x00000801 0x00001001 0x00002001 0x00004001 0x00008001 0x00010001 0x00020001 0x00040001 0x00080001 0x001ffffe 0x00200000 1 -1 -1.5 1e-45 1.5 inf -0 -1.5 0xffc00001 0 1e-45 1.5 inf snan -0 -1e-45 -1.5 -inf 0xffc00001 0 1e-45 snan -1e-45 -inf 0xffc00001 0 1e-45 inf snan -0 -1e-45 -inf 0xffc00001 1.5 0xff7fffff 0x1cefd2d1 0x9f700000 1e-45 0x3f042108 0xbf042108 0 1.5 inf snan 0x807fffff -inf 0x5f780000 0xdf780000 0 1e-45 1.5 inf snan -0 -1e-45 -1.5 -inf 0xffc00001 1e-45 -0 -1e-45 -1.5 -inf 0xffc00001
      U#1: FP32 | 1.5*4 -0.5*4 0x3f800001*4 inf*4 1e-45*4 -0*4 0.5*4 0xffc00001*4 0*10 1e-45*7 7e-45 1.3e-44 2.4e-44 4.6e-44 4.6e-44 9.1e-44 9.1e-44 0x00000081*2 3.6e-43 3.6e-43 0x00000215 0x00000401*2 0x00000801*2 0x00001001*2 0x00002001*2 0x00004001*2 0x00008001*2 0x00010001*2 0x00020001*2 0x00040001*2 0x00080001*2 0x00100001 0x00200001*2 0x00400001 0x1fb60c9f*2 0x1ff9baf9*2 0.5 0.5 0.5 0.75 0.75 0x3f800001*4 0x3f9fffff*26 1.5*7 0x3fd5851d*2 0x3ff6a878 0x5f11e9ad*2 0x7ead375b 0x7eb950f3 0x7eff218b 0x7f7fffff*22 inf*6 snan*10 -0*6 -1e-45*8 -4e-45 -4e-45 0x9c3e2e79 0x9f55747e -0.5 0xbf780000*2 -1.5*6 0xdf842108*2 -inf*10 0xffc00001*6
  run: BSTART.SFU TCOLEXPANDMUL, FP32; C.B.DIMI 222, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  expect:
    flags: invalid overflow underflow inexact
    tiles:
      M#1: FP32 | 0x3fc00002 0xbfc00004 3e-45 inf 0x80400000 -3e-45 0 nan 0x3f800002 0x3fc00003 0x00800000 inf nan -inf nan -inf 0x34ffffff -0 3e-45 0 -0 0 0 nan 0 inf -inf 0xfeffffff nan*4 0 0 0 nan nan -0 -0 -0 nan nan 0 inf nan -0 -0 -inf nan 0xb61fffff 0x368fffff 0x3707ffff 7e-44 0x3783ffff 0x00000062 0x3801ffff 0x000000c2 0x3880ffff 0x00000182 0x39007fff 0xb8de79c2 0x00000602 0x3a001fff 0x00000c02 0x3a800fff 0x00001802 0x3b0007ff 0x00003002 0x3b8003ff 0x00006002 0x3c0001ff 0x0000c002 0x3c8000ff 0x00018002 0x3d00007f 0x00030002 0x3d80003f 0x00060002 0x3e00001f 0x000c0002 0x3e80000f 0x3f000007 0x00300002 0x3f800003 0x40000001 0x007fffff 0x807fffff 0x00800000 0x80800000 1.1e-44 0x007fffff 0x807fffff 1e-45 -1e-45 inf 0x80800000 0xbfc00002 -inf 3e-45 1 0x3f9fffff 0x3fdbffff 0x3feaffff 0x3feebfff 0x3fefafff 0x3fefebff 0x3feffaff 0x3feffebf 0x3fefffaf 0x3fefffeb inf 0x80000010 -1 0xbf9ffffd 0xbfe5ffff 0xbfed7fff 0xbfef5fff 0xbfefd7ff 0xbfeff5ff 0xbfeffd7f 0xbfefff5f 0xbfefffd7 0xbfeffff5 -inf 0 0x00800000 2.25 nan -0 0x80800000 nan 0x3fffffff 0xbfffffff 0xc0368fdd 0x7f7fffff 0xff7fffff 0xb42d375b 0x362dbbe4 0xb53f5928 0x361fffff 0x3707ffff 0x3783ffff 0x3801ffff 0x3880ffff 0x39007fff 0x39803fff 0x3a001fff 0x3a800fff 0x3b0007ff 0x3b8003ff 0x3c0001ff 0x3c8000ff 0x3d00007f 0x3d80003f 0x3e00001f 0x3e80000f 0x3f7fffef 0x3f7fffff 0x7f7fffff 0xff7fffff -inf inf inf inf nan -inf nan*11 -0 -0 nan 0 nan nan -0 -0 -inf nan 0 0 inf nan -6e-45 0x35bfffff 0x800002c9 0x001903a7 -0 -0.5 0.5 -0 -2.25 -inf nan 0x00bffffe inf -inf inf nan -inf -inf -inf nan nan inf inf inf nan*7
- name: TF32 corners
  tags: [numeric-profile]
  given:
    tiles:
      T#1: TF32 | 1.001 -1.003 1e-41 0x7f7fe000 0x00800000 3e-41 -0 0xffc02000 1.001 1.501 0x007fe000 inf 0 -1e-41 snan -inf 0x7f7fe000 -0.25 2 0 2 -2 -0 inf 1e-41 inf -inf 0xff7fe000 1 0 inf snan 0 1e-41 1.5 inf snan -0 -1e-41 -1.5 -inf 0xffc02000 1e-41 inf snan -0 -1e-41 -inf 0xffc02000 0xff7fe000 0x7f7fe000*2 0x7e936000 1.5 0x7f7fe000 1.5 0x7f7fe000 1.5 0x7f7fe000*2 0x20688000 0xa0688000 0x1fede000 0x9fede000 2e-40 0x00ffe000 0x80ffe000 1e-41 -1e-41 0x7f7fe000 0x807fe000 -1.5 0xff7fe000 2e-41 0.8003 0.998 1.46875 1.492 0x7f4ce000 -5e-41 0x8001a000 -0.8003 -1 -1.4375 0xbfbe0000 0xff4ce000 0 0x00554000 0.6665 1.5 0x7f2aa000 snan -0 0x80554000 -0.6665 0xff2aa000 0xffc02000 -1.978 1.7e-40 0x8003a000 -6e-41 -3e-41 1e-41 3.8e-40 7.5e-40 0x001fc000 0x00200000 1 -1 -1.5 1e-41 1.5 inf -0 -1.5 0xffc02000 0 1e-41 1.5 inf snan -0 -1e-41 -1.5 -inf 0xffc02000 0 1e-41 snan -1e-41 -inf 0xffc02000 0 1e-41 inf snan -0 -1e-41 -inf 0xffc02000 1.5 0xff7fe000 0x9ee00000 1e-41 0.8843 -0.8843 0 1.5 inf snan 0x807fe000 -inf 0x5f89c000 0xdf89c000 0 1e-41 1.5 inf snan -0 -1e-41 -1.5 -inf 0xffc02000 1e-41 -0 -1e-41 -1.5 -inf 0xffc02000
      U#1: TF32 | 1.5*4 -0.5*4 1.001*4 inf*4 1e-41*4 -0*4 0.5*4 0xffc02000*4 0*10 1e-41*7 6e-41 1e-40 2e-40 4e-40 7.5e-40 7.5e-40 0x00102000*2 0x00202000*2 0x00402000 0x1f8ce000*2 0x2009a000*2 0.5 0.5 0.5 0.75 0.75 1.001*4 1.249*13 1.5*11 1.695 8.6e37 0x7ea36000 0x7eb1e000 0x7ee6a000 0x7ef62000 0x7f7fe000*7 inf*6 snan*10 -0*6 -1e-41*8 -3e-41 -3e-41 0x9f01c000 -0.5 -1.131 -1.131 -1.5*6 0xdf6de000*2 -inf*10 0xffc02000*6
  run: BSTART.SFU TCOLEXPANDMUL, TF32; C.B.DIMI 170, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  expect:
    flags: invalid overflow underflow inexact
    tiles:
      M#1: TF32 | 1.502 -1.504 2e-41 inf 0x80400000 -2e-41 0 nan 1.002 1.503 0x00800000 inf nan -inf nan -inf 0x3b7fe000 -0 2e-41 0 -0 0 0 nan 0 inf -inf 0xfeffe000 nan*4 0 0 0 nan nan -0 -0 -0 nan nan 0 inf nan -0 -0 -inf nan 0xbc9fe000 0.03513 0.06635 0.03937 0x000c4000 0.2537 0x00184000 0.5034 0x00304000 1.003 2.002 0x00800000 0x80800000 0x007fe000 0x807fe000 9e-41 0x00800000 0x80800000 1e-41 -1e-41 inf 0x80800000 -1.502 -inf 2e-41 0.9995 1.247 1.835 1.864 0x7f7fe000 -6e-41 0x80020000 -0.9995 -1.249 -1.796 -1.8545 0xff7fe000 0 0x007fe000 1 2.25 inf nan -0 0x807fe000 -1 -inf nan -3.354 0.01481 0xbd140000 0xbbde6000 0xbbad0000 0x3af62000 0.1288 0.2537 0.9917 0.9995 0x7f7fe000 0xff7fe000 -inf inf inf inf nan -inf nan*11 -0 -0 nan 0 nan nan -0 -0 -inf nan 0 0 inf nan -5e-41 0.01171 6.5e-40 -0 -1 1 -0 -2.25 -inf nan 0x00bfc000 inf -inf inf nan -inf -inf -inf nan nan inf inf inf nan*7
- name: HF32 corners
  tags: [numeric-profile]
  given:
    tiles:
      T#1: HF32 | 1.0005 -1.0015 6e-42 0x7f7ff000 0x00800000 2e-41 -0 0xffc01000 1.0005 1.5005 0x007ff000 inf 0 -6e-42 snan -inf 0x7f7ff000 -0.25 2 0 2 -2 -0 inf 6e-42 inf -inf 0xff7ff000 1 0 inf snan 0 6e-42 1.5 inf snan -0 -6e-42 -1.5 -inf 0xffc01000 6e-42 inf snan -0 -6e-42 -inf 0xffc01000 0xff7ff000 0x7f7ff000 1.5 0xfefd3000 0xfe85b000 1.5 0x7f7ff000 1.5 0x7f7ff000*4 0x9fb13000 0x00041000 0x00ffe000 0x80ffe000 6e-42 1e-40 -6e-42 0x7f7ff000 0x807ff000 -1.5 0xff7ff000 0x007ff000 0.8003 1 1.375 1.46875 1.492 0x7f4ce000 -1e-41 -0.8003 -0.999 -1.4375 -1.496 0xff4ce000 0 0x00555000 1.5 snan -0 0x80555000 0xffc01000 1.1704 -1.1704 -1.9185 -6e-42 0x00027000 1e-41 3e-41 5e-41 1e-40 0x00041000 7.4e-40 0x001fe000 0x00200000 1 -1 -1.5 6e-42 1.5 inf -0 -1.5 0xffc01000 0 6e-42 1.5 inf snan -0 -6e-42 -1.5 -inf 0xffc01000 0 6e-42 snan -6e-42 -inf 0xffc01000 0 6e-42 inf snan -0 -6e-42 -inf 0xffc01000 1.5 0xff7ff000 -7e-20 0x20212000 0xa0212000 0x1f861000 0x9f861000 6e-42 0 1.5 inf snan 0x807ff000 -inf 0x5f6df000 0xdf6df000 0 6e-42 1.5 inf snan -0 -6e-42 -1.5 -inf 0xffc01000 6e-42 -0 -6e-42 -1.5 -inf 0xffc01000
      U#1: HF32 | 1.5*4 -0.5*4 1.0005*4 inf*4 6e-42*4 -0*4 0.5*4 0xffc01000*4 0*10 6e-42*7 3e-41 5e-41 1e-40 0x0001b000 1.9e-40 0x00041000*2 7.4e-40 7.4e-40 0x00101000 0x00201000 0x00401000 0x1f13b000 0.5 0.5 0.5 0.75 0.75 0.75 1.0005*4 1.2495*13 1.5*7 1.7085 1.7085 1.91 0x7eb2b000 0x7ee77000 0x7f7ff000*11 inf*6 snan*10 -0*6 -6e-42*8 -2e-41 -2e-41 0x9f989000 0x9fcb5000*2 0xa0746000*2 -0.5 -1.5*6 0xdf89b000*2 -inf*10 0xffc01000*6
  run: BSTART.SFU TCOLEXPANDMUL, HF32; C.B.DIMI 170, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  expect:
    flags: invalid overflow underflow inexact
    tiles:
      M#1: HF32 | 1.501 -1.502 1e-41 inf 0x80400000 -1e-41 0 nan 1.001 1.5015 0x00800000 inf nan -inf nan -inf 0x3afff000 -0 1e-41 0 -0 0 0 nan 0 inf -inf 0xfefff000 nan*4 0 0 0 nan nan -0 -0 -0 nan nan 0 inf nan -0 -0 -inf nan 0xbc1ff000 0.01757 1.5e-40 0xbcd5a000 0xbc89e000 5.6e-40 0.1269 0x000c2000 0.2518 0.5017 1.0015 2.001 0x80199000 0x00020000 0x007ff000 0x807ff000 6e-42 7.5e-41 -6e-42 inf 0x80800000 -1.501 -inf 0x009fe000 1 1.2495 1.7183 1.8354 1.8647 inf -1e-41 -1 -1.2485 -1.7964 -1.8696 -inf 0 0x00800000 2.25 nan -0 0x80800000 nan 1.9995 -1.9995 -3.665 0xba32b000 0.03444 0x3b7ff000 0.00976 0.01757 0.03319 0.1269 0.2518 0.9958 0.9998 0x7f7ff000 0xff7ff000 -inf inf inf inf nan -inf nan*11 -0 -0 nan 0 nan nan -0 -0 -inf nan 0 0 inf nan 0x80004000 0x3bbff000 0x00314000 0x807ff000 0x007ff000 0x80800000 0x00800000 -0 -0 -2.25 -inf nan 0x00bfe000 inf 0xff7ff000 0x7f7ff000 nan -inf -inf -inf nan nan inf inf inf nan*7
- name: FP16 corners
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP16 | 1.001 -1.003 6e-8 65504 0x0400 2e-7 -0 0xfe01 1.001 1.501 6.1e-5 inf 0 -6e-8 snan -inf 65504 -0.25 2 0 2 -2 -0 inf 6e-8 inf -inf -65504 1 0 inf snan 0 6e-8 1.5 inf snan -0 -6e-8 -1.5 -inf 0xfe01 6e-8 inf snan -0 -6e-8 -inf 0xfe01 -65504 65504 (65504 1.5)*3 65504 65504 65504 0x0c40 1e-6 0x07ff 0x87ff -6e-8 65504 -6.1e-5 -1.5 -65504 1.886 -1.886 1e-7 0.8003 0.998 1.375 1.492 52448 -2.4e-7 0x80cd -0.8003 -1 -1.4375 0xbdf0 -52448 0 0x02aa 0.6665 1.5 43680 snan -0 0x82aa -0.6665 -43680 0xfe01 -1.655 245.875 0xdbaf 0x80f7 -3e-7 2e-7 6e-8 5.4e-7 1e-6 1.97e-6 3.9e-6 0x0100 1 -1 -1.5 6e-8 1.5 inf -0 -1.5 0xfe01 0 6e-8 1.5 inf snan -0 -6e-8 -1.5 -inf 0xfe01 0 6e-8 snan -6e-8 -inf 0xfe01 0 6e-8 inf snan -0 -6e-8 -inf 0xfe01 1.5 -65504 0x9233 0x1f49 0x9f49 0x1dff 0x9dff 6e-8 0 1.5 inf snan -6.1e-5 -inf 0 6e-8 1.5 inf snan -0 -6e-8 -1.5 -inf 0xfe01 6e-8 -0 -6e-8 -1.5 -inf 0xfe01
      U#1: FP16 | 1.5*4 -0.5*4 1.001*4 inf*4 6e-8*4 -0*4 0.5*4 0xfe01*4 0*10 6e-8*7 3e-7 5.4e-7 1e-6 1.97e-6 1.97e-6 3.9e-6 3.9e-6 7.7e-6 7.7e-6 1.53e-5 3.06e-5 0x0800 0.5 0.5 0.5 0.75 1.001*4 1.061 1.061 1.249*13 1.5*11 1.742 266.5 266.5 26704 28048 28880 29552 65504*8 inf*6 snan*10 -0*6 -6e-8*8 -2e-7 -2e-7 0x9747 0xa064 0xa064 0xa155 0xa155 -0.5 -1.5*6 -inf*10 0xfe01*6
  run: BSTART.SFU TCOLEXPANDMUL, FP16; C.B.DIMI 170, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
  expect:
    flags: invalid overflow underflow inexact
    tiles:
      M#1: FP16 | 1.502 -1.504 1e-7 inf 0x8200 -1e-7 0 nan 1.002 1.503 0x0400 inf nan -inf nan -inf 0x1bff -0 1e-7 0 -0 0 0 nan 0 inf -inf -32752 nan*4 0 0 0 nan nan -0 -0 -0 nan nan 0 inf nan -0 -0 -inf nan 0xa4ff 0.03513 0.06635 3e-6 0.1288 5.84e-6 0.2537 0x00c2 0.5034 1.003 2.002 6e-8 5e-7 0x0400 0x8400 -6e-8 inf 0x8400 -1.502 -inf 2 -2 1e-7 0.9995 1.247 1.718 1.864 65504 -3e-7 0x8100 -0.9995 -1.249 -1.796 -1.8545 -65504 0 6.1e-5 1 2.25 inf nan -0 -6.1e-5 -1 -inf nan -2.885 inf -inf -0.393 0xa048 0x1d4a 0x1737 0.03513 0.06635 0.1288 0.2537 0.9995 65504 -65504 -inf inf inf inf nan -inf nan*11 -0 -0 nan 0 nan nan -0 -0 -inf nan 0 0 inf nan -2.4e-7 0.01171 1.4e-6 0x8400 0x0400 -6.1e-5 6.1e-5 -0 -0 -2.25 -inf nan 0x05fe inf nan -inf -inf -inf nan nan inf inf inf nan*7
- name: BF16 corners
  tags: [numeric-profile]
  given:
    tiles:
      T#1: BF16 | 1.01 -1.02 9e-41 3.39e38 0x0080 3e-40 -0 0xffc1 1.01 1.51 0x007f inf 0 -9e-41 snan -inf 3.39e38 -0.25 2 0 2 -2 -0 inf 9e-41 inf -inf 0xff7f 1 0 inf snan 0 9e-41 1.5 inf snan -0 -9e-41 -1.5 -inf 0xffc1 9e-41 inf snan -0 -9e-41 -inf 0xffc1 0xff7f 1.5 3.39e38*4 0x1fad 0x9fad 0x00fe 0x80fe 9e-41 -9e-41 3.39e38 0x807f -1.5 0xff7f 2e-40 3e-39 0x007f 0x3f4e 1 1.375 2.74e38 -2e-40 -4e-40 0xbf4e 0xbf7c -1.4375 0xff4e 0 7.8e-39 1.5 snan -0 0x8055 -0.668 0xffc1 -1.12 0x5f60 0xdf60 0x801f -9e-41 2e-40 5e-40 8e-40 2.9e-39 1 -1 -1.5 9e-41 1.5 inf -0 -1.5 0xffc1 0 9e-41 1.5 inf snan -0 -9e-41 -1.5 -inf 0xffc1 0 9e-41 snan -9e-41 -inf 0xffc1 0 9e-41 inf snan -0 -9e-41 -inf 0xffc1 1.5 0xff7f 0x9fa4 0x1ff9 0x9ff9 9e-41 0x3f92 0xbf92 0 1.5 inf snan 0x807f -inf 1.49 -1.49 1.19e19 0xdf25 0 9e-41 1.5 inf snan -0 -9e-41 -1.5 -inf 0xffc1 9e-41 -0 -9e-41 -1.5 -inf 0xffc1
      U#1: BF16 | 1.5*4 -0.5*4 1.01*4 inf*4 9e-41*4 -0*4 0.5*4 0xffc1*4 0*10 9e-41*7 5e-40 8e-40 8e-40 1.6e-39 3e-39 6e-39 1.6e-19 1.6e-19 0.5 0.5 0.75 0.75 1.01*4 1.24*13 1.5*8 1.9375 2.1e19 2.1e19 0x7ee1 1.55e38 3.39e38*7 inf*6 snan*10 -0*6 -9e-41*8 -3e-40 -3e-40 0x9f00 0xa003 0xa003 -0.5 -0.875 -0.875 -1.5*6 0xc02b 0xc02b 0xdfc6 0xdfc6 -inf*10 0xffc1*6
  run: BSTART.SFU TCOLEXPANDMUL, BF16; C.B.DIMI 162, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
  expect:
    flags: invalid overflow underflow inexact
    tiles:
      M#1: BF16 | 0x3fc2 0xbfc4 2e-40 inf 0x8040 -2e-40 0 nan 0x3f82 1.52 0x0080 inf nan -inf nan -inf 0.0311 -0 2e-40 0 -0 0 0 nan 0 inf -inf 0xfeff nan*4 0 0 0 nan nan -0 -0 -0 nan nan 0 inf nan -0 -0 -inf nan -0.155 1.3e-39 0.28 0.527 1.02 0x4001 0x0080 0x8080 0x007f 0x807f 9e-41 -9e-41 inf 0x8080 0xbfc2 -inf 2e-40 3.8e-39 0x009e 1 1.24 1.71 inf -2e-40 -5e-40 -1 -1.23 -1.79 -inf 0 0x0080 2.25 nan -0 0x8080 -1 nan 0xc00b inf -inf -0.426 -0.0142 0.0623 0.155 0.28 0.996 3.39e38 0xff7f -inf inf inf inf nan -inf nan*11 -0 -0 nan 0 nan nan -0 -0 -inf nan 0 0 inf nan -4e-40 0.0933 1.8e-39 0x807f 0x007f -0 -1 1 -0 -2.25 -inf nan 0x00be inf 0xc07f 0x407f 0xff7f 3.39e38 nan -inf -inf -inf nan nan inf inf inf nan*7
- name: E4M3 corners
  tags: [numeric-profile]
  given:
    tiles:
      T#1: E4M3 | 1.125 -1.375 0x01 448 0x08 0x03 -0 0xff 1.125 1.625 0.014 0 0 0x81 nan -0 448 -0.25 2 0 2 -2 -0 0 0x01 0 -0 -448 1 0 nan 0x01 1.5 -1.5 0x01 -0 0x81 0xff 1.5 -1.5 -448 0x23 0xa3 0x0e 0x8e 0x01 0x81 0x02 0x06 0.875 416 448 0x82 0x86 -0.014 -0.875 -1.5 -416 -448 0.6875 -0.6875 0.8125 0.9375 -0.8125 -0.9375 0xff 30 -30 1 -1 -1.5 0x01 0x81 0xff 0 0x01 -0 0x81 0xff 1.5 -1.5 0x1d 0x9d 0x01 0 0.014 1.5 -0.014 -1.5 0x01 -0 0x81 -1.5
      U#1: E4M3 | 1.5*4 -0.5*4 1.125*4 0*4 0x01*4 -0*4 0.5*4 0xff 0xff 0xff 0 0 0 0x01*4 0x05 0x05 0x05 0x1b 0x1b 0.5 0.5 0.75 0.75 1.125*12 1.375 1.375 1.5*5 15 15 448 448 448 -0 -0 -0 0x81*5 0x83 0x83 0xa1 0xa1 -0.5 -1.5*5 0xff*4
  run: BSTART.SFU TCOLEXPANDMUL, E4M3; C.B.DIMI 93, 1, 128; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      M#1: E4M3 | 1.75 -2 0x02 nan 0x84 0x82 0 nan 1.25 1.875 0x08 0 0 -0 nan -0 0.875 -0 0x02 0 -0 0 0 -0 0 0 -0 -224 nan nan nan 0 0 -0 0 -0 -0 nan 0x08 0x88 -4.5 0x08 0x88 0.014 -0.014 0x01 0x81 0x02 0.014 1 nan nan 0x82 -0.014 0x88 -1 -1.75 nan nan 0.9375 -0.9375 1.25 1.375 -1.25 -1.375 nan 448 -448 448 -448 nan -0 0 nan -0 -0 0 0 nan 0x84 0x04 -0.014 0.014 -0 -0 0x8a -2.25 0x0a 2.25 nan*4
- name: E5M2 corners
  tags: [numeric-profile]
  given:
    tiles:
      T#1: E5M2 | 1.25 -1.75 2e-5 57344 6e-5 5e-5 -0 0xff 1.25 1.75 5e-5 inf 0 -2e-5 snan -inf 57344 -0.25 2 0 2 -2 -0 inf 2e-5 inf -inf -57344 1 0 inf snan 0 2e-5 1.5 inf snan -0 -2e-5 -1.5 -inf 0xff 2e-5 inf snan -0 -2e-5 -inf 0xff 0.007 -0.007 0.0001 -0.0001 2e-5 5e-5 -2e-5 -5e-5 1.5 3e-5 1 57344 -3e-5 -5e-5 -1 -1.5 -57344 0 40960 snan -0 -40960 0xff 1 -0.875 -1 -1.5 2e-5 1.5 inf -0 -1.5 0xff 0 2e-5 1.5 inf snan -0 -2e-5 -1.5 -inf 0xff 0 2e-5 snan -2e-5 -inf 0xff 0 2e-5 inf snan -0 -2e-5 -inf 0xff 1.5 -57344 0.007 -0.007 2e-5 1.5 0 3e-5 inf snan -3e-5 -1.5 -inf 0 2e-5 1.5 inf snan -0 -2e-5 -1.5 -inf 0xff 2e-5 -0 -2e-5 -1.5 -inf 0xff
      U#1: E5M2 | 1.5*4 -0.5*4 1.25*4 inf*4 2e-5*4 -0*4 0.5*4 0xff*4 0*10 2e-5*7 0x1e 0x1e 0.5 0.5 0.75*4 1 1.25*8 1.5*6 57344*4 inf*6 snan*10 -0*6 -2e-5*8 -5e-5 -5e-5 -0.007 -0.007 -0.5 -0.5 -1.5*7 -inf*10 0xff*6
  run: BSTART.SFU TCOLEXPANDMUL, E5M2; C.B.DIMI 135, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
  expect:
    flags: invalid overflow underflow inexact
    tiles:
      M#1: E5M2 | 2 -2.5 3e-5 inf -3e-5 -3e-5 0 nan 1.5 2 6e-5 inf nan -inf nan -inf 0.875 -0 3e-5 0 -0 0 0 nan 0 inf -inf -28672 nan*4 0 0 0 nan nan -0 -0 -0 nan nan 0 inf nan -0 -0 -inf nan 5e-5 -5e-5 6e-5 -6e-5 2e-5 3e-5 -2e-5 -3e-5 1.5 3e-5 1.25 inf -3e-5 -6e-5 -1.25 -2 -inf 0 inf nan -0 -inf nan 57344 -49152 -57344 -inf inf inf inf nan -inf nan*11 -0 -0 nan 0 nan nan -0 -0 -inf nan 0 0 inf nan -6e-5 2.5 -5e-5 5e-5 -0 -0.75 -0 -5e-5 -inf nan 5e-5 2 inf nan -inf -inf -inf nan nan inf inf inf nan*7
- name: S64 corners
  given:
    tiles:
      T#1: S64 | 0xb0e4ea31f906f2ec 0x8000000000000000 0 -1 1 0x7fffffffffffffff -2 0x00000000ffffffff 0x8000000000000000 0x7fffffffffffffff 1 -1 0x00000000ffffffff 0x0000000100000000 0x884d5cf4e502fbfd 3 -1 0 0x7fffffffffffffff 0x8000000000000000*2 0 -1 1 0x27731aa8e47d1baf -1 0 0x8000000000000000 1 0x7fffffffffffffff 1 65535 0x00000000ffffffff 0x0000ffffffffffff 0xcccccccccccccccc 65535 0x00000000ffffffff 0x0000ffffffffffff 0x2222222222222222 0xaaaaaaaaaaaaaaaa 0x9999999999999999 0x5555555555555555 65535 0 0x8000000000000000 -1 0x7fffffffffffffff 0x0000ffffffffffff 0x1111111111111111 0xba2e8ba2e8ba2e8d 0x7777777777777777 0
      U#1: S64 | 0x8000000100000005*4 0x7fffffffffffffff*4 -1*4 0x0000000100000001*4 1*4 0x8000000000000000*4 0*6 1 65535*4 0x00000000ffffffff*4 0x1111111111111111 0x3333333333333333 0x5555555555555555 0x6666666666666666 0x7fffffffffffffff*3 0x8000000000000000 0x8888888888888888 0xaaaaaaaaaaaaaaaa 0xbbbbbbbbbbbbbbbb 0xdddddddddddddddd -1
  run: BSTART.SFU TCOLEXPANDMUL, S64; C.B.DIMI 52, 1, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
  expect:
    tiles:
      M#1: S64 | 0x6d7f85e5dd22be9c 0x8000000000000000 0 0x7ffffffefffffffb 0x7fffffffffffffff 1 2 0x7fffffff00000001 0x8000000000000000 0x8000000000000001 -1 1 -1 0x0000000100000000 0x6d5058f1e502fbfd 0x0000000300000003 -1 0 0x7fffffffffffffff 0x8000000000000000 0 0 0x8000000000000000*2 0*6 1 0x00000000fffe0001 0x0000fffeffff0001 0xfffeffffffff0001 -52428 0x0000fffeffff0001 0xfffffffe00000001 0xfffeffff00000001 0xffffffffddddddde 0x9f49f49f49f49f4a 0xae147ae147ae147b 0x8e38e38e38e38e39 -26214 0 0x8000000000000000 0x8000000000000001 0x8000000000000000 0xffff777777777778 0x9f49f49f49f49f4a -1 0xa987654320fedcbb 0
- name: S32 corners
  given:
    tiles:
      T#1: S32 | 0xdc512899 0x80000000 0 -1 1 0x7fffffff -2 65535 0x80000000 0x7fffffff 1 -1 65535 65536 0xe3ee37fe 3 -1 0 0x7fffffff 0x80000000*2 0 -1 1 0x036547ed -1 0 0x80000000 1 0x7fffffff 1 255 65535 0x00ffffff 0x22222222 255 65535 0x00ffffff 0x88888888 0xaaaaaaaa 0x77777777 0xdddddddd 0x00ffffff 0 0x80000000 -1 0x7fffffff 0x11111111 0xbbbbbbbb 255 0x55555555 0
      U#1: S32 | 0x80010005*4 0x7fffffff*4 -1*4 65537*4 1*4 0x80000000*4 0*6 1 255*4 65535*4 0x11111111 0x33333333 0x55555555 0x66666666 0x7fffffff*3 0x80000000 0x88888888 0x99999999 0xaaaaaaaa 0xdddddddd -1
  run: BSTART.SFU TCOLEXPANDMUL, S32; C.B.DIMI 52, 1, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
  expect:
    tiles:
      M#1: S32 | 0xf62ecafd 0x80000000 0 0x7ffefffb 0x7fffffff 1 2 0x7fff0001 0x80000000 0x80000001 -1 1 -1 65536 0x1bec37fe 196611 -1 0 0x7fffffff 0x80000000 0 0 0x80000000*2 0*6 1 65025 0x00feff01 0xfeffff01 -34 0x00feff01 -131071 0xfeff0001 -34952 0x49f49f4a 0x1b4e81b5 0x60b60b61 0xff99999a 0 0x80000000 0x80000001 0x80000000 0x3b2a1908 0x5c28f5c3 -170 0x60b60b61 0
- name: S16 corners
  given:
    tiles:
      T#1: S16 | -2447 -32768 0 -1 1 32767 -2 255 -32768 32767 1 -1 255 256 -8632 3 -1 0 32767 -32768 -32768 0 -1 1 21554 -1 0 -32768 1 32767 1 15 255 4095 -21846 15 255 4095 26214 -30584 -8739 13107 4095 0 -32768 -1 32767 4369 15 21845 0
      U#1: S16 | -32507*4 32767*4 -1*4 257*4 1*4 -32768*4 0*6 1 15*4 255*4 4369 13107 21845 26214 32767 32767 32767 -32768 -30584 -21846 -8739 -1
  run: BSTART.SFU TCOLEXPANDMUL, S16; C.B.DIMI 51, 1, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: S16 | -16075 -32768 0 32507 32767 1 2 32513 -32768 -32767 -1 1 -1 256 9800 771 -1 0 32767 -32768 0 0 -32768 -32768 0*6 1 225 3825 -4111 -10 3825 -511 -4351 -102 6408 14855 -4369 -1638 0 -32768 -32767 -32768 6408 -10 2913 0
- name: S8 corners
  given:
    tiles:
      T#1: S8 | 95 -128 0 -1 1 127 -2 15 -128 127 1 -1 15 16 13 3 -1 0 127 -128 -128 0 -1 1 54 -1 0 -128 1 127 1 3 15 34 -86 3 15 17 85 119 -103 3 0 -128 -1 127 -35 17 -69 0
      U#1: S8 | -107*4 127*4 -1*4 17*4 1*4 -128*4 0*6 1 3*4 15*4 51 85 102 127 127 127 -128 -103 -86 -35 -1
  run: BSTART.SFU TCOLEXPANDMUL, S8; C.B.DIMI 50, 1, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: S8 | 75 -128 0 107 127 1 2 113 -128 -127 -1 1 -1 16 -35 51 -1 0 127 -128 0 0 -128 -128 0*6 1 9 45 102 -2 45 -31 -1 -5 -75 -51 50 0 -128 -127 -128 21 74 111 0
- name: U64 corners
  given:
    tiles:
      T#1: U64 | 0x5699fe9d0099d7fb 0x8000000000000000 0 0xffffffffffffffff 1 0x7fffffffffffffff 0xfffffffffffffffe 0x00000000ffffffff 0x8000000000000000 0x7fffffffffffffff 1 0xffffffffffffffff 0x00000000ffffffff 0x0000000100000000 0x999c374cdcf7bfca 3 0xffffffffffffffff 0 0x7fffffffffffffff 0x8000000000000000*2 0 0xffffffffffffffff 1 0x68c76bf66f7f24e5 0xffffffffffffffff 0 0x8000000000000000 1 0x7fffffffffffffff 1 65535 0x00000000ffffffff 0x0000ffffffffffff 0x6666666666666666 65535 0x00000000ffffffff 0x0000ffffffffffff 0x8888888888888888 0xaaaaaaaaaaaaaaaa 0x3333333333333333 0xdddddddddddddddd 65535 0 0x8000000000000000 0xffffffffffffffff 0x7fffffffffffffff 0x0000ffffffffffff 0x1111111111111111 0xba2e8ba2e8ba2e8d 0x5555555555555555 0
      U#1: U64 | 0x8000000100000005*4 0x7fffffffffffffff*4 0xffffffffffffffff*4 0x0000000100000001*4 1*4 0x8000000000000000*4 0*6 1 65535*4 0x00000000ffffffff*4 0x1111111111111111 0x3333333333333333 0x5555555555555555 0x6666666666666666 0x7fffffffffffffff*3 0x8000000000000000 0x8888888888888888 0xaaaaaaaaaaaaaaaa 0xbbbbbbbbbbbbbbbb 0xdddddddddddddddd 0xffffffffffffffff
  run: BSTART.SFU TCOLEXPANDMUL, U64; C.B.DIMI 52, 1, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
  expect:
    tiles:
      M#1: U64 | 0x319bd10c030137e7 0x8000000000000000 0 0x7ffffffefffffffb 0x7fffffffffffffff 1 2 0x7fffffff00000001 0x8000000000000000 0x8000000000000001 0xffffffffffffffff 1 0xffffffffffffffff 0x0000000100000000 0x7693f716dcf7bfca 0x0000000300000003 0xffffffffffffffff 0 0x7fffffffffffffff 0x8000000000000000 0 0 0x8000000000000000*2 0*6 1 0x00000000fffe0001 0x0000fffeffff0001 0xfffeffffffff0001 0xffffffffffff999a 0x0000fffeffff0001 0xfffffffe00000001 0xfffeffff00000001 0xffffffff77777778 0x9f49f49f49f49f4a 0x8f5c28f5c28f5c29 0x0b60b60b60b60b61 0xffffffffffff999a 0 0x8000000000000000 0x8000000000000001 0x8000000000000000 0xffff777777777778 0x9f49f49f49f49f4a 0xffffffffffffffff 0x0b60b60b60b60b61 0
- name: U32 corners
  given:
    tiles:
      T#1: U32 | 0xadf683a9 0x80000000 0 0xffffffff 1 0x7fffffff 0xfffffffe 65535 0x80000000 0x7fffffff 1 0xffffffff 65535 65536 0x48e65fb4 3 0xffffffff 0 0x7fffffff 0x80000000*2 0 0xffffffff 1 0x0e6a3065 0xffffffff 0 0x80000000 1 0x7fffffff 1 255 65535 0x00ffffff 0x66666666 255 65535 0x00ffffff 0xaaaaaaaa 0x88888888 0xdddddddd 0x33333333 0x11111111 0 0x80000000 0xffffffff 0x7fffffff 0x55555557 255 0x00ffffff 0
      U#1: U32 | 0x80010005*4 0x7fffffff*4 0xffffffff*4 65537*4 1*4 0x80000000*4 0*6 1 255*4 65535*4 0x11111111 0x33333333 0x55555555 0x66666666 0x7fffffff*3 0x80000000 0x99999999 0xaaaaaaaa 0xcccccccc 0xffffffff
  run: BSTART.SFU TCOLEXPANDMUL, U32; C.B.DIMI 51, 1, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
  expect:
    tiles:
      M#1: U32 | 0x6979924d 0x80000000 0 0x7ffefffb 0x7fffffff 1 2 0x7fff0001 0x80000000 0x80000001 0xffffffff 1 0xffffffff 65536 0xa89a5fb4 196611 0xffffffff 0 0x7fffffff 0x80000000 0 0 0x80000000*2 0*6 1 65025 0x00feff01 0xfeffff01 0xffffff9a 0x00feff01 0xfffe0001 0xfeff0001 0xffff5556 0x3b2a1908 0xa06d3a07 0xeeeeeeef 0x2c5f92c6 0 0x80000000 0x80000001 0x80000000 0xffffffff 0xffffff56 0xff333334 0
- name: U16 corners
  given:
    tiles:
      T#1: U16 | 61598 32768 0 65535 1 32767 65534 255 32768 32767 1 65535 255 256 45 3 65535 0 32767 32768 32768 0 65535 1 20978 65535 0 32768 1 32767 1 15 255 4095 8738 15 255 4095 34952 43690 30583 56797 4095 0 32768 65535 32767 4369 48059 15 21845 0
      U#1: U16 | 33029*4 32767*4 65535*4 257*4 1*4 32768*4 0*6 1 15*4 255*4 4095 13107 21845 26214 32767 32767 32767 32768 34952 39321 43690 56797 65535
  run: BSTART.SFU TCOLEXPANDMUL, U16; C.B.DIMI 52, 1, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: U16 | 20758 32768 0 32507 32767 1 2 32513 32768 32769 65535 1 65535 256 11565 771 65535 0 32767 32768 0 0 32768 32768 0*6 1 225 3825 61425 65534 3825 65025 61185 65400 62806 33205 2913 63898 0 32768 32769 32768 6408 62915 65526 2913 0
- name: U8 corners
  given:
    tiles:
      T#1: U8 | 94 128 0 255 1 127 254 15 128 127 1 255 15 16 183 3 255 0 127 128 128 0 255 1 255 0 128 1 127 1 3 15 34 170 3 15 17 136 221 85 17 0 128 255 127 51 17 3 0
      U#1: U8 | 149*4 127*4 255*4 17*4 1*4 128*4 0*5 1 3*4 15*4 51 85 102 127 127 127 128 153 170 204 255
  run: BSTART.SFU TCOLEXPANDMUL, U8; C.B.DIMI 49, 1, 64; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: U8 | 182 128 0 107 127 1 2 113 128 129 255 1 255 16 39 51 255 0 127 128 0 0 128 128 0*5 1 9 45 102 254 45 225 255 248 7 57 198 0 128 129 128 123 74 100 0
