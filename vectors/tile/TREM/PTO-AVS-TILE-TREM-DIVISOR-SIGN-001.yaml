id: PTO-AVS-TILE-TREM-DIVISOR-SIGN-001
summary: "TREM: signed integers"
instruction: TREM
origin: avs fill, with the model's results
rule: The remainder of the left operand by the right has the sign of the right
cases:
- name: S64 corners
  given:
    tiles:
      T#1: S64
       | 8 -8 6 -2 0x8000000000000000 0x7fffffffffffffff -1 0
       | 7 -7 0x8000000000000000 0x75b65c18fb7328fc 0x8000000000000000 -1 0x7fffffffffffffff 0x129277cd062c5c69
       | 0x07575b0b8d5562d8 0x7fffffffffffffff -1 0x0000000100000000 0x8000000000000000 0x7fffffffffffffff -1 0x63bbe3016fefeb13
       | 0x7ffffffffffffffc 0x7ffffffffffffffd 0x7ffffffffffffffe -1 -1 -4 -5 7
       | 0x8000000000000001 0x70e26fff28f7c839 0x9f3ecc1150c29734 0x7fffffffffffffff 0x8b3552e2935a8d9a 0x72977dab15d2789a 0x8000000000000001 0x743c506780ab848b
       | 0x9223f93d7e2e845f 0x7995108ec5164bde 0x998cdbe2eb89a5a0 0x7f7b0488aa392a2a 0x848f77f044787f73 0x79a56b9a14a088db 0x974902c297720b4e 0x79d49c8fec3d5ae1
       | 0xa6f3b51404c4b385 0x565ab3a121eadadf 0x803a6b215cfc01bd 0x5f8e33b578ce0796 0xaa58f70a0ca191ed 0x7f35bff47d08c964 0x984b88b665bfe308 0x786ee0e6668ade6d
       | 0x812dda7fa9ae4498 0x4c649ca4a7d90c75 0x8a6e52eac402b2c9 0x7893ccbe9561109f 0x825eb8777e8b0650 0x7a02b734bb9ae064 0x82c9821c952c36f1 0x7e7c3c9592b542f4
       | 0x828f62fd44d72754 0x7a539ef18889c2af 0x91818f61bed5cf78 0x727f3a17e7e6dabb 0xbc93d566a61f1a0e 0x70549ad99e282706 0x902bb854b19c3128 0x6b60e2ec25ebdbd0
       | 0x921594c3795b1519 0x7bb6a76fe876c95c 0x8a2c390e908f3da6 0x7427741ffc2817b7 0x94c9b2a53ee9d040 0x7328c9f4ab9a753b 0x8add699557ffab58 0x7a5886418815ec9e
       | 0x8c563924d43f0ff8 0x6878a8e90558fec1 0x823dd9137c47053b 0x7a5e876dc235e0ee 0x8784d7e8231969fc 0x739c74bb81b2f603 0x8351f4c33715f546 0x7e8d16d939404713
       | 0x80e61971c1cc4d62 0x7a7d5f737426a404 0x9a7bd2f781c16005 0x78c2f048eed5ad37 0x808246f9bc3d4893 0x7805acda057f4d9d 0 1
       | 0 1 0x7fffffffffffffff 0x8000000000000000 -1 0 1 1
      U#1: S64
       | -3*4 -1*4
       | 3*4 0x8000000000000000*4
       | 0x0000000100000001*4 1*4
       | 0x7ffffffffffffffd*4 4*4
       | 0x64a95e57580911dd 0xd009286a1a3c9aa5 0xe7cfb3045430a5cd 0x0c175b98980fdb81 0x06886c5a578845c5 0xfd82459dac0c1ec5 0xfe041c62a25abedd 0x00cdd5977f41a3f1
       | 0x006aef7a699e7c17 0xffcefbf14303ff13 0xffeeb33f9506c873 0x000fe375f89ad307 0x00064adc03a81809 0xfffdcf60c9b83dfb 0xfffe85faae29ad2b 0x0000f1fdf4bbbd01
       | 0x00004bcde9c0fd97 0xffffde41ef82bd39 0xffffeffc42d03c31 0x00000a0f3547a6ef 0x00000424ec98b86b 0xfffffde4883ef975 0xfffffe65fda8d1af 0x000000a201b8938d
       | 0x000000427b2cb335 0xffffffdc2e1591f1 0xffffffe7c37fb8f1 0x0000000924dfc7f1 0x00000007159e9003 0xfffffffcbe40e697 0xfffffffec15ae9b9 0x00000000e97f28ed
       | 0x00000000623788d7 0xffffffffcd5199a9 0xffffffffeda2e5e9 0x000000000c2fdf7f 0x0000000004148eff 0xfffffffffcfdc245 0xfffffffffe5352b5 0x0000000000ab07ad
       | 6046899 0xffffffffffcd5eaf 0xffffffffffe49685 636415 368203 -155671 -71205 33225
       | 25625 -11393 -7295 3675 1291 -835 -455 201
       | 127 -45 -23 15 7 -3 1 1
       | 0x7fffffffffffffff*5 0x8000000000000000*2 -1
  run: BSTART.SFU TREM, S64; C.B.DIMI 8, 13, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
  expect:
    tiles:
      M#1: S64
       | -1 -2 0 -2 0*4
       | 1 2 1 2 0 -1 -1 0x929277cd062c5c69
       | 0x0000000085fe07cd 0x0000000080000000 0x0000000100000000*2 0*4
       | 0x7ffffffffffffffc 0 1 0x7ffffffffffffffc 3 0 3 3
       | 0x4952bcaeb01223bb 0xe0fde93d77ad9828 0 0x07166c0a0f616cf5 0x00ccf13cbaef7574 0 0xfef8e757695048c1 0x00742b2febbf4cfb
       | 0 -1 0xffff5f5c675e9c9c 0 1 0xfffe6f3fc46b991a 0 0x0000f1fdf4bbbd00
       | 0x0000169e0429e73b 0 0xffffeffc42d03c32 0x000000fed92b59bc 0 -1 0xfffffec1e6d44fb3 0
       | 1 0xffffffe4167f2e3b 0 0x0000000924dfc7f0 0x00000005f7f77fc2 0 0xfffffffec15ae9ba 0x0000000087b859c5
       | 0 -1 0xfffffffff58232fe 0 1 0xfffffffffe29d540 0 0x0000000000ab07ac
       | 3794933 0 0xffffffffffe49686 624860 0 -1 -64337 0
       | 1 -7571 0 3674 244 0 -454 147
       | 0 -1 -1 0 1 -1 0 0
       | 0 1 0 0x7ffffffffffffffe*2 0 0x8000000000000001 0
- name: S32 corners
  given:
    tiles:
      T#1: S32
       | 8 -8 6 -2 0x80000000 0x7fffffff -1 0
       | 7 -7 0x80000000 0x06682724 0x80000000 -1 0x7fffffff 0x4e9e8f94
       | 0x3f65b5f2 0x7fffffff -1 65536 0x80000000 0x7fffffff -1 0x3eb2b507
       | 0x7ffffffc 0x7ffffffd 0x7ffffffe -1 -1 -4 -5 7
       | 0x80000001 0x612abd80 0x9518a26c 0x7a094191 0x80000001 0x7f86ac46 0x85cd515a 0x77bb2bd3
       | 0xb4a4ea17 0x7d795b07 0x848fd095 0x7f6e29e2 0x97c5959b 0x5f19d1fe 0xae2c047f 0x7afcff59
       | 0x88fa8292 0x7432ff65 0x8d7bddbd 0x77ae4d7e 0x89f5de18 0x6b2265aa 0x815a5faa 0x7e385cb9
       | 0x8484d849 0x7991e511 0x85ecbc51 0x5a1f43b4 0x8ad12069 0x6669fdfe 0 1
       | 0 1 0x7fffffff 0x80000000 -1 0 1 1
      U#1: S32
       | -3*4 -1*4
       | 3*4 0x80000000*4
       | 65537*4 1*4
       | 0x7ffffffd*4 4*4
       | 0x7934f2b1 0xd536182f 0xe546289b 0x08b784af 0x07d6c67d 0xfd3a4a2b 0xfe986dcf 0x00cf7c17
       | 4881315 0xffc41275 0xffe583cf 940161 417341 -167015 -69897 58331
       | 28261 -9709 -6697 3499 1709 -823 -501 231
       | 89 -57 -29 11 5 -3 1 1
       | 0x7fffffff*5 0x80000000*2 -1
  run: BSTART.SFU TREM, S32; C.B.DIMI 8, 9, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
  expect:
    tiles:
      M#1: S32
       | -1 -2 0 -2 0*4
       | 1 2 1 2 0 -1 -1 0xce9e8f94
       | 30349 32768 65536 65536 0*4
       | 0x7ffffffc 0 1 0x7ffffffc 3 0 3 3
       | 0x7269e563 0xe0cd060d 0 0x08b784ae 0x05432e4e 0 0xfe986dd0 9890462
       | 0 -1 -225042 0 1 -133632 0 58330
       | 17244 0 -6696 159 0 -1 -117 0
       | 1 -55 0 10 3 0 0 0
       | 0 1 0 0x7ffffffe*2 0 0x80000001 0
- name: S16 corners
  given:
    tiles:
      T#1: S16
       | 8 -8 6 -2 -32768 32767 -1 0
       | 7 -7 -32768 301 -32768 -1 32767 2941
       | -15726 32767 -1 256 -32768 32767 -1 -23425
       | 32764 32765 32766 -1 -1 -4 -5 7
       | -32767 25684 -29156 32767 -23087 21850 -27601 23994
       | -30731 29654 -30902 31993 -32066 24922 0 1
       | 0 1 32767 -32768 -1 0 1 1
      U#1: S16
       | -3*4 -1*4
       | 3*4 -32768*4
       | 257*4 1*4
       | 32765*4 4*4
       | 16569 -12803 -7289 3361 1187 -575 -373 159
       | 79 -45 -25 13 7 -3 1 1
       | 32767*5 -32768 -32768 -1
  run: BSTART.SFU TREM, S16; C.B.DIMI 8, 7, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: S16
       | -1 -2 0 -2 0*4
       | 1 2 1 1 0 -1 -1 -29827
       | 208 128 256 256 0*4
       | 32764 0 1 32764 3 0 3 3
       | 371 -12725 0 2518 653 0 -372 144
       | 0 -1 -2 0 1 -2 0 0
       | 0 1 0 32766 32766 0 -32767 0
- name: S8 corners
  given:
    tiles:
      T#1: S8
       | 8 -8 6 -2 -128 127 -1 0
       | 7 -7 -128 22 -128 -1 127 5
       | -44 127 -1 16 -128 127 -1 -85
       | 124 125 126 -1 -1 -4 -5 7
       | -127 127 -92 109 -124 117 0 1
       | 24 -128 125 0 1 127 -128 -1
       | 0 1 1 8 -8 6 -2 -128
      U#1: S8
       | -3*4 -1*4
       | 3*4 -128*4
       | 17*4 1*4
       | 125*4 4*4
       | 109 -57 -23 11 5 -3 1 1
       | 3 4 21 127*5
       | -128 -128 -1 -3*4 -1
  run: BSTART.SFU TREM, S8; C.B.DIMI 8, 7, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    tiles:
      M#1: S8
       | -1 -2 0 -2 0*4
       | 1 2 1 1 0 -1 -1 -123
       | 7 8 16 16 0*4
       | 124 0 1 124 3 0 3 3
       | 91 -44 0 10 1 0 0 0
       | 0 0 20 0 1 0 126 126
       | 0 -127 0 -1 -2 0 -2 0
