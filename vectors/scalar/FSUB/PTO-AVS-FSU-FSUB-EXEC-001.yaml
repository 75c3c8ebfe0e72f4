id: PTO-AVS-FSU-FSUB-EXEC-001
summary: "FSUB: datapath"
instruction: FSUB
origin: avs fill, with the model's results
run: |
  fsub.fd a0, a1, ->t
  fsub.fd a2, a3, ->t
  fsub.fd a4, a5, ->t
  fsub.fd a6, a7, ->t
  fsub.fd ra, s0, ->u
  fsub.fd s1, s2, ->u
  fsub.fd s3, s4, ->u
  fsub.fd s5, s6, ->u
cases:
- rule: Every bit of every operand counts, wherever it is shifted to (FP64, several at once)
  tags: [numeric-profile]
  cases:
  - name: "FP64: drawn 1, and 7 more"
    given: {a0: 0xbfff10adaa05e690, a1: 0x3ffd108f3a844bc7, a2: 0x4032418b35268620, a3: 0x4005c4c8d0fd64ef, a4: 0xc01c157903fb0074, a5: 0x3fff6426ae9ca5ec, a6: 0x400dc56b921f9f56, a7: 0xc047bb003672bed6, ra: 0x3c5c7c3a2bd1e479, s0: 0xc39ca1256defeab9, s1: 0x3c4726f114ec8695, s2: 0x438331484a310507, s3: 0xbe378d076d2e4931, s4: 0x41ba76d84eda9f0d, s5: 0x3e2665b80270a357, s6: 0x41ae44a20d8bfa3b}
    expect: {t: [0x40499756ef94b8cb, 0xc021f74157d114f8, 0x402f11e4360db304, 0xc00e109e7245192c], u: [0xc1ae44a20d8bfa3b, 0xc1ba76d84eda9f0d, 0xc38331484a310507, 0x439ca1256defeab9], flags: inexact}
  - name: "FP64: like signs, -55 places apart, and 7 more"
    given: {a0: 0xbe2ae5e869d7341b, a1: 0x4198a212327a1677, a2: 0x3e2c3858c0ba1f63, a3: 0x419f38e4a13bcf7d, a4: 0x3e500c99557303bb, a5: 0xc1bf326a3d5f4ff9, a6: 0x3e3bc358fdc40c8f, a7: 0x419540b0b074a021, ra: 0x3e31335a76e93223, s0: 0xc18a475ef7f4eee9, s1: 0xbe4de5d63913c99f, s2: 0xc193b4f8803399b7, s3: 0x3e65742cfe1761d5, s4: 0xc1a2856233ee2a7b, s5: 0x3e6e93e39fe0e643, s6: 0x41abeed58e2c13c1}
    expect: {t: [0xc19540b0b074a021, 0x41bf326a3d5f4ff9, 0xc19f38e4a13bcf7d, 0xc198a212327a1677], u: [0xc1abeed58e2c13bf, 0x41a2856233ee2a7c, 0x4193b4f8803399b6, 0x418a475ef7f4eeea], flags: inexact}
  - name: "FP64: like signs, -51 places apart, and 7 more"
    given: {a0: 0xbe57dbad155f80cf, a1: 0x418ae565b7d39fb5, a2: 0xbe4bd024d111018b, a3: 0xc1709f896ddcaee7, a4: 0xbe5f7e8d6235d99b, a5: 0x41767c28c362d663, a6: 0x3e7996c8adc4432d, a7: 0x419aaf411ff19b73, ra: 0x3e77eaa628cbe1fd, s0: 0xc184a63066dfefc9, s1: 0x3e6503bae1fc0d29, s2: 0x417474fbb394e413, s3: 0x3e666bf4849f2d61, s4: 0xc16cf3ea8578cec9, s5: 0x3e767a81e8d541c3, s6: 0x4171ef6e6bfb70db}
    expect: {t: [0xc19aaf411ff19b6d, 0xc1767c28c362d66b, 0x41709f896ddcaee4, 0xc18ae565b7d39fb8], u: [0xc171ef6e6bfb70c5, 0x416cf3ea8578cedf, 0xc17474fbb394e408, 0x4184a63066dfefd5], flags: inexact}
  - name: "FP64: like signs, -47 places apart, and 7 more"
    given: {a0: 0xbe618385aaf47583, a1: 0x415a7702f8addcc3, a2: 0xbe8d85b6bc02b6c3, a3: 0xc1779468425ec7fb, a4: 0xbe9c5a1637e1f2b1, a5: 0x417a9113ba91ce01, a6: 0x3e9603ec5709fa41, a7: 0x417dd4c00081d8b9, ra: 0x3e93d4765c4365cd, s0: 0xc16ab4eb8381a8fd, s1: 0xbe898925a516bb49, s2: 0xc15bf771775e9aeb, s3: 0x3e855819cf6e1105, s4: 0xc142ebe6a1df6c5b, s5: 0xbeab7ed638606ddb, s6: 0xc1671549b730c5d3}
    expect: {t: [0xc17dd4c00081d861, 0xc17a9113ba91ce72, 0x41779468425ec7c0, 0xc15a7702f8addce6], u: [0x41671549b730c41b, 0x4142ebe6a1df6db1, 0x415bf771775e9a1f, 0x416ab4eb8381a99c], flags: inexact}
  - name: "FP64: like signs, -43 places apart, and 7 more"
    given: {a0: 0xbeac85f66e5df08d, a1: 0x415bdaf289b1a66f, a2: 0x3ea127d61ca6d825, a3: 0x41590ef9c418f189, a4: 0xbeb0774a9761b907, a5: 0x415ca811cbf8d503, a6: 0x3e93a6dc1e29631d, a7: 0x413c638dc3e61a33, ra: 0x3e9772296601a4d5, s0: 0xc12e60607944a625, s1: 0xbebdccd7c5524b53, s2: 0xc14c8fbb3f79f2e9, s3: 0x3eb33523d975507d, s4: 0xc1390e3000579eb9, s5: 0x3eb3312276fcdf23, s6: 0x4135f2c07c92398f}
    expect: {t: [0xc13c638dc3e61549, 0xc15ca811cbf8d921, 0xc1590ef9c418ef64, 0xc15bdaf289b1aa00], u: [0xc135f2c07c92265e, 0x41390e300057b1ee, 0x414c8fbb3f79e403, 0x412e60607944b1de], flags: inexact}
  - name: "FP64: like signs, -39 places apart, and 7 more"
    given: {a0: 0x3ea3b6dc2cf98003, a1: 0xc11401fd8c14af2d, a2: 0xbea02e40574979b9, a3: 0xc11f7c05c9134665, a4: 0xbebf6f2e59f9a2f7, a5: 0x411d5030a54842f9, a6: 0x3edb828230b635db, a7: 0x413b318d90ed357f, ra: 0xbecdbc38b339ff9b, s0: 0x4119e4e63d202959, s1: 0xbec87784555ab665, s2: 0xc11debd9e7f1a43d, s3: 0x3eeb3cd70b69fcef, s4: 0xc123adfc1822b831, s5: 0x3edba333a41c2861, s6: 0x4116105bcbee6faf}
    expect: {t: [0xc13b318d90ecc775, 0xc11d5030a548c0b6, 0x411f7c05c9132608, 0x411401fd8c14d69b], u: [0xc116105bcbecb57c, 0x4123adfc18246bfe, 0x411debd9e7f0e081, 0xc119e4e63d21173b], flags: inexact}
  - name: "FP64: like signs, -35 places apart, and 7 more"
    given: {a0: 0xbee0e090d479b441, a1: 0x4116ba1c0c99bfff, a2: 0x3edc5998ea723a49, a3: 0x410629fc1730a593, a4: 0xbed7fae35a0bd0e5, a5: 0x40fd3930c2d0287d, a6: 0x3efd326839755c71, a7: 0x4110ecafd5557fb1, ra: 0xbee868ebe3e17c75, s0: 0x40f1fd03b53e46b3, s1: 0xbef95d1b23d89acf, s2: 0xc103dac8e9329ad3, s3: 0x3ef9bba1099bdcef, s4: 0xc0fdf9625bd322b3, s5: 0xbf00bfce69013fd7, s6: 0xc108c103b6192a49}
    expect: {t: [0xc110ecafd54e3317, 0xc0fd3930c2d62736, 0xc10629fc172d1a60, 0xc116ba1c0c9bdc11], u: [0x4108c103b6086a7b, 0x40fdf9625becde54, 0x4103dac8e925ec45, 0xc0f1fd03b54a7b29], flags: inexact}
  - name: "FP64: like signs, -31 places apart, and 7 more"
    given: {a0: 0x3eee98bed33bd859, a1: 0xc0dea9d24d3ecfa7, a2: 0x3ee067490a50b7a3, a3: 0x40de03a05ef675a5, a4: 0xbef3ddee799ef81d, a5: 0x40d0e64d0e5f5687, a6: 0xbef52f35c5ae6d83, a7: 0xc0d76f94514f9669, ra: 0xbf091dd1bc204931, s0: 0x40d0d19d87ba25bf, s1: 0x3f1436c2027b99c7, s2: 0x40e39d95347fe18d, s3: 0xbf0127a1158c1929, s4: 0x40ca168ea463ce2d, s5: 0x3f2f72c5b3eb4a2b, s6: 0x40e9b24749329803}
    expect: {t: [0x40d76f9450fad992, 0xc0d0e64d0eaece41, 0xc0de03a05ed5a713, 0x40dea9d24d7c0125], u: [0xc0e9b247473b6ba8, 0xc0ca168ea576483e, 0xc0e39d9533de2b7d, 0xc0d0d19d8883144d], flags: inexact}
  - name: "FP64: like signs, -27 places apart, and 7 more"
    given: {a0: 0xbf22b12fd5df363f, a1: 0x40d38bd6b5a832cd, a2: 0x3f1e703dcc0e2f05, a3: 0x40c4534d69e980db, a4: 0x3f2bfe1fa0d63529, a5: 0xc0cb7ad38c5e1fcb, a6: 0x3f331350e9db8f77, a7: 0x40d3188068bf6c09, ra: 0x3f1074e432fb93c5, s0: 0xc0a32b0683892413, s1: 0xbf244cd383e81869, s2: 0xc0bfcf1528bdc8b9, s3: 0x3f2fff0afea2beab, s4: 0xc0adffcc0eed8829, s5: 0xbf3d6ff9deb3550b, s6: 0xc0b6fe754bc64263}
    expect: {t: [0xc0d3188063fa97cf, 0x40cb7ad3935da7b3, 0xc0c4534d661b7921, 0xc0d38bd6b7fe58c8], u: [0x40b6fe752e564884, 0x40adffcc2eec9328, 0x40bfcf151e975ef7, 0x40a32b068bc3962c], flags: inexact}
  - name: "FP64: like signs, -23 places apart, and 7 more"
    given: {a0: 0x3f427a0aff596809, a1: 0xc0b93face570d035, a2: 0xbf2aef5e1c997607, a3: 0xc099252f7af978e1, a4: 0x3f4f3c847d88d433, a5: 0xc0accc291787f907, a6: 0xbf416e8d554b0411, a7: 0xc0a30911137c3dcb, ra: 0x3f549d3c4e86b45d, s0: 0xc0ab5ec0a3a20643, s1: 0x3f40edc42c8591cb, s2: 0x40900198cb46da29, s3: 0xbf61611bad144ab3, s4: 0x40a9862c0542945f, s5: 0xbf63b652cba29627, s6: 0xc0a20a687d3da25d}
    expect: {t: [0x40a30910cdc20876, 0x40accc29947a0afd, 0x4099252f451abca8, 0x40b93fad0a64e634], u: [0x40a20a6741d875a3, 0xc0a9862d1b544f30, 0xc090019843d8b8c5, 0x40ab5ec1488be8b7], flags: inexact}
  - name: "FP64: like signs, -19 places apart, and 7 more"
    given: {a0: 0xbf6886c42ada0101, a1: 0x40977e9555ef8b57, a2: 0x3f4db3e500a5984f, a3: 0x4073b9df5b33deb1, a4: 0x3f572ed6835b1267, a5: 0xc075c6c43415b969, a6: 0x3f79b92ebe4beb3f, a7: 0x4098d4b2f39d4a0d, ra: 0x3f5813b9500c3381, s0: 0xc06171b1beced6eb, s1: 0xbf622a438407b633, s2: 0xc07083780d934f59, s3: 0x3f73db832ff6a069, s4: 0xc0726fe43f8082ed, s5: 0xbf8b33a99d145a55, s6: 0xc0838f9f5fdf197b}
    expect: {t: [0xc098d4ac85519a7a, 0x4075c6c9ffcb5a40, 0xc073b9dba4b73e9c, 0xc0977e9866c810b2], u: [0x40838f842c357c67, 0x40726ff81b03b2e4, 0x4070836ef8718d55, 0x406171bdc8ab7ef1], flags: inexact}
  - name: "FP64: like signs, -15 places apart, and 7 more"
    given: {a0: 0xbf83171eb3930369, a1: 0x4074051589373bf5, a2: 0xbf77087925629839, a3: 0xc0633fdefad59e71, a4: 0x3f967da7daa06f7d, a5: 0xc07ab9ff62d95e05, a6: 0xbf886d198bdf5a4d, a7: 0xc06373489ed92ff1, ra: 0x3f901925a6e150f3, s0: 0xc06d633089ce4073, s1: 0xbf928c12eb65e305, s2: 0xc0659fce52986d65, s3: 0x3f82f78cfdd2a057, s4: 0xc046d8fd0f4681a7, s5: 0xbf9f3eb67ec4fceb, s6: 0xc05a323894ff0aeb}
    expect: {t: [0x406372e6ea730074, 0x407aba595978c887, 0x40633fb0e9e353ac, 0xc074053bb774a31b], u: [0x405a3044a9971e9b, 0x4046da2c88165ed1, 0x40659f39f2011236, 0x406d63b152fb777e], flags: inexact}
  - name: "FP64: like signs, -11 places apart, and 7 more"
    given: {a0: 0xbfa7ab5627f8a9bf, a1: 0x405c185f116fd963, a2: 0xbf9915daf9f2fca5, a3: 0xc04734a0c8baeb4b, a4: 0xbfb5e716a11dbf5f, a5: 0x40525150869a3d3b, a6: 0x3f9c4f69668dde67, a7: 0x403fb3111fda5f03, ra: 0x3fa610ef6cca5981, s0: 0xc0365969a4c403a1, s1: 0xbfb1124cfb7c67bb, s2: 0xc04fb220121e7ecd, s3: 0x3fc574b0d5d6285d, s4: 0xc04bb79a259dd603, s5: 0x3fb5782931e6d2a7, s6: 0x4032d9cdd9bb5fab}
    expect: {t: [0xc03fabfd4580bb8b, 0xc05256ca4c4284ab, 0x4047317e0d5baceb, 0xc05c1b547c34d878], u: [0xc032c455b08978d8, 0x404bcd0ed673ac2b, 0x404fa996eba0c099, 0x403664721c7a68ce], flags: inexact}
  - name: "FP64: like signs, -7 places apart, and 7 more"
    given: {a0: 0x3fcd907d5ddb98fd, a1: 0xc032659be00fd6f5, a2: 0xbfaa305d80415b5b, a3: 0xc01a3fd4e5a1779b, a4: 0x3fcfa9a098386369, a5: 0xc026785fa2f2d9f5, a6: 0xbfcf02d3cc705df3, a7: 0xc025911f2bad4219, ra: 0xbfbaa1f85d4b538b, s0: 0x40084063aea0528f, s1: 0xbfd2e5cec1e51077, s2: 0xc02d055df0095003, s3: 0x3fd9bda5615f814b, s4: 0xc012216a9b1f791d, s5: 0xbfe323804b4806f3, s6: 0xc0294addf4d6afdf}
    expect: {t: [0x40251513dc7b80a1, 0x4026f7062553bb83, 0x401a0b742aa0f4e4, 0x4032a0bcdacb8e27], u: [0x402818a5f0222f70, 0x4013bd44f1357132, 0x402c6e2f79fa277f, 0xc0091573718aad2b], flags: inexact}
  - name: "FP64: like signs, -3 places apart, and 7 more"
    given: {a0: 0xbfebb50767a30dc1, a1: 0x4018fff39ea1d15b, a2: 0x3fc984b739c07419, a3: 0x3ff2a2fa9e62d8d7, a4: 0xbff79f2fe1c79415, a5: 0x401c0c72e572e3fd, a6: 0xbfe1810ea8545367, a7: 0xc00b069042123e43, ra: 0x3fdf5bfc34113895, s0: 0xbfebf6f5cdb62f41, s1: 0x3ff5083ac125fb1b, s2: 0xbfe82afa59179ac1, s3: 0xbfea49cec2e6ee91, s4: 0xbfd15462779fdb15, s5: 0x3ffb4d814e7e805d, s6: 0xbfd4e65106fb860b}
    expect: {t: [0x4006a64c97fd2969, 0xc020fa1f6ef26481, 0xbfeee4c76e5594a8, 0xc01c76948b963313], u: [0x4000438ac81eb0f0, 0xbfe19f9d87170106, 0x40008edbf6d8e43e, 0x3ff5d279f3df65c6], flags: inexact}
  - name: "FP64: unlike signs, 2 places apart, and 7 more"
    given: {a0: 0x4002864b3cc23b65, a1: 0x3fe82672f114f5e1, a2: 0x3ff5affe124f7085, a3: 0xbfc0d1d10497d31d, a4: 0xc015f73b75d27179, a5: 0xbfe521d2e57f2117, a6: 0x400f4154a2d93f6d, a7: 0xbfc4a116e8680de5, ra: 0xc016d44c55099c23, s0: 0xbfded4e5426546ab, s1: 0x400093bdbf2c8767, s2: 0xbfba495759a8ff3d, s3: 0xc02ede8e1473eec7, s4: 0xbfdf28dd0342dcf7, s5: 0xc017579a75bb08df, s6: 0x3fba28e872cf7f97}
    expect: {t: [0x401045b308afe026, 0xc013530119228d56, 0x3ff7ca3832e26ae9, 0x3ff8f95d00f9fbda], u: [0xc017c03e178646dd, 0xc02de5472c59d7df, 0x4001660879f9cf61, 0xc014e6fe00e347b8], flags: inexact}
  - name: "FP64: unlike signs, 6 places apart, and 7 more"
    given: {a0: 0x401044107db307f9, a1: 0x3fbae31ecb258993, a2: 0x40211bde5e809947, a3: 0xbfbf559f3911288b, a4: 0x403e8a3e2abb8dab, a5: 0x3fc27e2fa6c0b6e7, a6: 0x402f7e9af4fc00bd, a7: 0xbfaef00b726957b7, ra: 0xc031796154ea4d7d, s0: 0xbfb54d2a6ab0945d, s1: 0xc022564e26d07247, s2: 0x3f940d62e3f5aec1, s3: 0xc0371a222e80e383, s4: 0xbfa41d1233bf6d31, s5: 0xc03f53e9dc2f39c7, s6: 0x3f9840a12cfc8c6d}
    expect: {t: [0x402f9d8b006e6a15, 0x403e6541cb6e0c3d, 0x40215a899cf2bb98, 0x400fb108050ce3a5], u: [0xc03f59fa047a78ea, 0xc0371013a56703cc, 0xc0226054d8426d1e, 0xc03164142a7f9ce9], flags: inexact}
  - name: "FP64: unlike signs, 10 places apart, and 7 more"
    given: {a0: 0xc03c087c19395eb9, a1: 0xbf9d114f443428f1, a2: 0xc03a0887f08b9ee9, a3: 0x3f8495e7de388fb1, a4: 0x40576a03658c2ae9, a5: 0x3fa12620a038056f, a6: 0xc0646b01b9b8d28b, a7: 0x3fa9081f9a5bff71, ra: 0xc0630b216c881891, s0: 0xbfa3bedf16506f6b, s1: 0xc0550627dd3a50e3, s2: 0x3f884a07123f2d35, s3: 0xc055f9b172249df3, s4: 0xbf8d2603213c98e7, s5: 0x405d4294da1973c5, s6: 0xbf79fe5f0f889e1f}
    expect: {t: [0xc0646c923bb2784b, 0x405767dea17823e8, 0xc03a0b1aad8765fb, 0xc03c0137c56851af], u: [0x405d42fcd395b1e7, 0xc055f8c8420b940e, 0xc05506ea2d72e2dc, 0xc06309e57e96b38a], flags: inexact}
  - name: "FP64: unlike signs, 14 places apart, and 7 more"
    given: {a0: 0xc06946e05237a8af, a1: 0xbf84febd7ec55a5f, a2: 0xc0612c3756536297, a3: 0x3f7425408eac8ad5, a4: 0xc077ea576821debb, a5: 0xbf8e0da204f8d6b7, a6: 0xc08dba7fed9d4c01, a7: 0x3f87febb67a4852f, ra: 0xc08ae26e220309c9, s0: 0xbf8c6ca7347e6e81, s1: 0x408d4d039e42bb85, s2: 0xbf74f77d0b87508f, s3: 0x4070855657838df3, s4: 0x3f6e39d47cb5e839, s5: 0x409bdae124a8f199, s6: 0xbf7a3ec70f5a0bd5}
    expect: {t: [0xc08dba97ec58b3a6, 0xc077ea1b4cddd4c9, 0xc0612c5fa0d47ff0, 0xc069468c5741ad9a], u: [0x409bdae7b45ab570, 0x407085473a994f98, 0x408d4d0e1a014149, 0xc08ae251b55bd54b], flags: inexact}
  - name: "FP64: unlike signs, 18 places apart, and 7 more"
    given: {a0: 0xc08639876ac05a23, a1: 0xbf6501497ea1824b, a2: 0x409bd67abe39c0a9, a3: 0xbf668605ff2579a7, a4: 0x40851495dd31fab7, a5: 0x3f5209c450462dd7, a6: 0x40ae1d1dad2fe68f, a7: 0xbf646fa487ae276f, ra: 0x408c7ef8d6151a2b, s0: 0x3f44d4aac8061083, s1: 0xc0aa3e652e8d4ad7, s2: 0x3f5581bcb6db90c7, s3: 0xc08b7d222f139b41, s4: 0xbf3460400ce6fc89, s5: 0x40bd42904488e911, s6: 0xbf50a0548829313d}
    expect: {t: [0x40ae1d1ef42a2f0a, 0x408514939bf970ae, 0x409bd67d8efa808e, 0xc08639822a6dfa7b], u: [0x40bd4290870a3b32, 0xc08b7d218c119ada, 0xc0aa3e65da9b308e, 0x408c7ef788ca6dab], flags: inexact}
  - name: "FP64: unlike signs, 22 places apart, and 7 more"
    given: {a0: 0xc0a5c390d0d27ed7, a1: 0xbf40952525bbb2a7, a2: 0x40b4af0a22927547, a3: 0xbf41ac8e19acc66d, a4: 0xc0a2d540e89a6b73, a5: 0xbf39e2eac94b90a5, a6: 0xc0bf321caccc4587, a7: 0x3f3d5521fd0880a3, ra: 0xc0b207e16d2fe657, s0: 0xbf3cf2d3a218460d, s1: 0xc0ac5bde45d1f159, s2: 0x3f11a7ea11099c4b, s3: 0x40b8fcdaa8e6908b, s4: 0x3f29634c3ad66889, s5: 0xc0b10ec1ba50dd45, s6: 0x3f14e75369061985}
    expect: {t: [0xc0bf321cca216784, 0xc0a2d540b4d495e0, 0x40b4af0a45eb917a, 0xc0a5c3908e7dea40], u: [0xc0b10ec1bf8ab21f, 0x40b8fcda9c34ea6e, 0xc0ac5bde4ea5e662, 0xc0b207e1503d12b5], flags: inexact}
  - name: "FP64: unlike signs, 26 places apart, and 7 more"
    given: {a0: 0xc0bfe13b05055019, a1: 0xbf1ad4e16f34ffb3, a2: 0xc0c1542677b9d5a3, a3: 0x3f14e7c8dc013f67, a4: 0x40cb405b1d503f25, a5: 0x3f14bf0c8ce7b7f3, a6: 0xc0cce44fe2f89905, a7: 0x3f0eb3b44f291b6b, ra: 0xc0ce15b4cf9f39d3, s0: 0xbf01dbd5e5219665, s1: 0x40c30e6135e34887, s2: 0xbef10ff20026fcd9, s3: 0x40d74503d86a0ecf, s4: 0x3f092eeffb7d3cb5, s5: 0xc0dc85a4ff500c07, s6: 0x3ef92d288efe96ef}
    expect: {t: [0xc0cce44fe4e3d44a, 0x40cb405b1ab85d93, 0xc0c154267a56cebf, 0xc0bfe13afe5017bd], u: [0xc0dc85a4ffb4c0a9, 0x40d74503d7a0974f, 0x40c30e61366bc817, 0xc0ce15b4ce817c75], flags: inexact}
  - name: "FP64: unlike signs, 30 places apart, and 7 more"
    given: {a0: 0xc0df63b5e859e65b, a1: 0xbeff7cc3b23f08f1, a2: 0x40eb45062bb6f815, a3: 0xbef333e1fbc4d93d, a4: 0x40df86826573c245, a5: 0x3ee6643244912b85, a6: 0xc10ba26f914cdbe5, a7: 0x3f0b20c52c24e75f, ra: 0xc0ee080e7291cedd, s0: 0xbeeadbc20c9c735f, s1: 0x40ed47648485dadf, s2: 0xbed1aef2b6b1b99f, s3: 0x40ff13b0bb0bde8d, s4: 0x3eee5e2c02454ee3, s5: 0x4100c93bf4cc70dd, s6: 0xbeef733e7922b3cf}
    expect: {t: [0xc10ba26f9167fcaa, 0x40df86826546f9e0, 0x40eb45062bdd5fd9, 0xc0df63b5e7dbf34c], u: [0x4100c93bf4d44dad, 0x40ff13b0bafcaf77, 0x40ed4764848eb258, 0xc0ee080e7276f31b], flags: inexact}
  - name: "FP64: unlike signs, 34 places apart, and 7 more"
    given: {a0: 0x40f2f98071efb73d, a1: 0x3ed5db1de15ce5c9, a2: 0x40fdf3de8d83fb2d, a3: 0xbec3f38d17f501df, a4: 0xc118c5e27a1210c1, a5: 0xbee1b858cb6eaa4d, a6: 0xc10bda498f65b513, a7: 0x3ec92efc601932cf, ra: 0xc117cfe08a1cd505, s0: 0xbeda3f255e85243b, s1: 0xc119f905ff0a909b, s2: 0x3ecb41b34e572c59, s3: 0xc11a451f9122d63b, s4: 0xbec0924c485d8677, s5: 0x411c93fe6e92f041, s6: 0xbeba84a19239ff19}
    expect: {t: [0xc10bda498f674803, 0xc118c5e27a0fd9b6, 0x40fdf3de8d86799f, 0x40f2f98071ea4076], u: [0x411c93fe6e935a54, 0xc11a451f912251a9, 0xc119f905ff0b6aa9, 0xc117cfe08a1b3113], flags: inexact}
  - name: "FP64: unlike signs, 38 places apart, and 7 more"
    given: {a0: 0xc114ef8116aa5eaf, a1: 0xbebffb3946204055, a2: 0xc1397031fed8907b, a3: 0x3ec36a7805049f0b, a4: 0xc133c263d689e071, a5: 0xbecb2f95fa6097bb, a6: 0xc139ec748060896b, a7: 0x3eb023fe9b6e0e25, ra: 0x41232833a482c24b, s0: 0x3ea2a37e7505e513, s1: 0x4140928b10478d01, s2: 0xbebedf65401f9ee5, s3: 0x412eb40a27543ab7, s4: 0x3e903d1b04053b15, s5: 0x415265138a1ada23, s6: 0xbebfc24f130f9365}
    expect: {t: [0xc139ec748060998f, 0xc133c263d689aa12, 0xc1397031fed8b750, 0xc114ef8116a9dec2], u: [0x415265138a1ae214, 0x412eb40a27543298, 0x4140928b10479c71, 0x41232833a482afa8], flags: inexact}
  - name: "FP64: unlike signs, 42 places apart, and 7 more"
    given: {a0: 0xc130d9edd9101783, a1: 0xbe90f52b1970acdf, a2: 0x413c06b7c7de30c5, a3: 0xbe89205b7b70d1f5, a4: 0x415181e78555b8eb, a5: 0x3ea5b2a2d277ae6b, a6: 0x4147b5a2da1e36a9, a7: 0xbe8c91223998d825, ra: 0xc1462e8d125d62d9, s0: 0xbe8306206b600a49, s1: 0x4161cd05ecc21d39, s2: 0xbe96a9f584ec131f, s3: 0xc168e0ff807e01f3, s4: 0xbe948c6082cb2173, s5: 0x415f0aef0e8fc40d, s6: 0xbe73edf31962fdad}
    expect: {t: [0x4147b5a2da1e3872, 0x415181e78555b635, 0x413c06b7c7de33e9, 0xc130d9edd9101346], u: [0x415f0aef0e8fc45d, 0xc168e0ff807e014f, 0x4161cd05ecc21dee, 0xc1462e8d125d61a9], flags: inexact}
  - name: "FP64: unlike signs, 46 places apart, and 7 more"
    given: {a0: 0xc17b66b296712f0f, a1: 0xbe99a59505477c47, a2: 0xc16f2bfd40ff9d55, a3: 0x3e780998f2bf28b7, a4: 0xc17a4929fd1e2a8f, a5: 0xbe8e32da165aa163, a6: 0xc1787b5583798845, a7: 0x3e70f19f048c03ed, ra: 0xc16c4e48ea6aad6b, s0: 0xbe6773daf23473c9, s1: 0x418bb43c43965991, s2: 0xbe7f7e67445730d3, s3: 0xc18450983cd02603, s4: 0xbe73bee9160482bf, s5: 0x418af0cc2ce7d103, s6: 0xbe60459116db5e31}
    expect: {t: [0xc1787b5583798856, 0xc17a4929fd1e2a53, 0xc16f2bfd40ff9d85, 0xc17b66b296712ea8], u: [0x418af0cc2ce7d107, 0xc18450983cd025f9, 0x418bb43c439659a1, 0xc16c4e48ea6aad54], flags: inexact}
  - name: "FP64: unlike signs, 50 places apart, and 7 more"
    given: {a0: 0xc1914c996c1ed36f, a1: 0xbe7837732bfeb0f9, a2: 0xc19a5a4586e03b43, a3: 0x3e604ef49ddc9387, a4: 0x419275268975b781, a5: 0x3e6a938b148ec439, a6: 0x41996129b864b201, a7: 0xbe5b9a9d3107bc1d, ra: 0xc1aff6fd23a1b49b, s0: 0xbe697d2c3a42cdc9, s1: 0xc1870085c041e38d, s2: 0x3e3607d0c181c117, s3: 0x418239093df479d7, s4: 0x3e368928319d8fd5, s5: 0xc19ded79c9612f81, s6: 0x3e3e3b3257c39019}
    expect: {t: [0x41996129b864b203, 0x419275268975b77e, 0xc19a5a4586e03b45, 0xc1914c996c1ed369], u: [0xc19ded79c9612f81, 0x418239093df479d6, 0xc1870085c041e38e, 0xc1aff6fd23a1b499], flags: inexact}
  - name: "FP64: unlike signs, 54 places apart, and 7 more"
    given: {a0: 0x41bba6dd9ba4d017, a1: 0x3e5724c088f1ce83, a2: 0xc1a5a56bdbc22547, a3: 0x3e344571e422ecd5, a4: 0xc1a94a5d01c42ad1, a5: 0xbe37e6933d8da305, a6: 0xc1aab01754f9a2bf, a7: 0x3e29d12722e4a63f, ra: 0xc1b5c21167216c63, s0: 0xbe321a9af300e6bb, s1: 0xc3af467d439a695f, s2: 0x3c6a516d7af29571, s3: 0x439dd35754b559a5, s4: 0x3c5e198acb7e110f, s5: 0x400bbdb1a185547e, s6: 0xbcb8000000000000}
    expect: {t: [0xc1aab01754f9a2bf, 0xc1a94a5d01c42ad1, 0xc1a5a56bdbc22547, 0x41bba6dd9ba4d017], u: [0x400bbdb1a185547f, 0x439dd35754b559a5, 0xc3af467d439a695f, 0xc1b5c21167216c63], flags: inexact}
  - name: "FP64: a tie but for a bit 2 below, and 7 more"
    given: {a0: 0x401a38266361849a, a1: 0xbcc4000000000000, a2: 0xc02722e5f098b91e, a3: 0x3cd2000000000000, a4: 0x403293dd9e86f17a, a5: 0xbce1000000000000, a6: 0xc04105e835a7c3c6, a7: 0x3cf0800000000000, ra: 0xc057539f48ff01aa, s0: 0x3d00400000000000, s1: 0x406c207b4f6c2b56, s2: 0xbd10200000000000, s3: 0x4074ed68a06c380a, s4: 0xbd20100000000000, s5: 0x408c5df564779586, s6: 0xbd30080000000000}
    expect: {t: [0xc04105e835a7c3c7, 0x403293dd9e86f17b, 0xc02722e5f098b91f, 0x401a38266361849b], u: [0x408c5df564779587, 0x4074ed68a06c380b, 0x406c207b4f6c2b57, 0xc057539f48ff01ab], flags: inexact}
  - name: "FP64: a tie but for a bit 10 below, and 7 more"
    given: {a0: 0xc09c79881c2ca5e2, a1: 0x3d40040000000000, a2: 0xc0a0d7318ffec4ae, a3: 0x3d50020000000000, a4: 0xc0b0fd409fb0332a, a5: 0x3d60010000000000, a6: 0x40c28c1ae8fde992, a7: 0xbd70008000000000, ra: 0x40d0eaaa8b496c9a, s0: 0xbd80004000000000, s1: 0x40e81e8b77b26fb2, s2: 0xbd90002000000000, s3: 0xc0f7e5c019db75ea, s4: 0x3da0001000000000, s5: 0xc10deff3523027aa, s6: 0x3db0000800000000}
    expect: {t: [0x40c28c1ae8fde993, 0xc0b0fd409fb0332b, 0xc0a0d7318ffec4af, 0xc09c79881c2ca5e3], u: [0xc10deff3523027ab, 0xc0f7e5c019db75eb, 0x40e81e8b77b26fb3, 0x40d0eaaa8b496c9b], flags: inexact}
  - name: "FP64: a tie but for a bit 18 below, and 7 more"
    given: {a0: 0x41172afc84863952, a1: 0xbdc0000400000000, a2: 0xc12a3d4efd91ab82, a3: 0x3dd0000200000000, a4: 0xc135c4a14f85e8aa, a5: 0x3de0000100000000, a6: 0xc14847ed94d6335a, a7: 0x3df0000080000000, ra: 0x4158fa53ab6ee80a, s0: 0xbe00000040000000, s1: 0xc16b26cffd0e8942, s2: 0x3e10000020000000, s3: 0xc17c0822dcbfff1e, s4: 0x3e20000010000000, s5: 0x4187e17be7be4706, s6: 0xbe30000008000000}
    expect: {t: [0xc14847ed94d6335b, 0xc135c4a14f85e8ab, 0xc12a3d4efd91ab83, 0x41172afc84863953], u: [0x4187e17be7be4707, 0xc17c0822dcbfff1f, 0xc16b26cffd0e8943, 0x4158fa53ab6ee80b], flags: inexact}
  - name: "FP64: a tie but for a bit 26 below, and 7 more"
    given: {a0: 0x4192fa5ce4294236, a1: 0xbe40000004000000, a2: 0xc1a63ef4045f0dde, a3: 0x3e50000002000000, a4: 0x41b19f5f1b1f2f4a, a5: 0xbe60000001000000, a6: 0xc1c8409fe071472a, a7: 0x3e70000000800000, ra: 0x41d97a34c51aa9e2, s0: 0xbe80000000400000, s1: 0xc1e6489208e9ce0a, s2: 0x3e90000000200000, s3: 0x41f85c22ecf4edba, s4: 0xbea0000000100000, s5: 0x42079d16c9386a62, s6: 0xbeb0000000080000}
    expect: {t: [0xc1c8409fe071472b, 0x41b19f5f1b1f2f4b, 0xc1a63ef4045f0ddf, 0x4192fa5ce4294237], u: [0x42079d16c9386a63, 0x41f85c22ecf4edbb, 0xc1e6489208e9ce0b, 0x41d97a34c51aa9e3], flags: inexact}
  - name: "FP64: a tie but for a bit 34 below, and 7 more"
    given: {a0: 0xc21ec0ca7990b452, a1: 0x3ec0000000040000, a2: 0xc225813ef9c2270a, a3: 0x3ed0000000020000, a4: 0xc23ec8b84467e692, a5: 0x3ee0000000010000, a6: 0xc24fb952a223d0ba, a7: 0x3ef0000000008000, ra: 0x4254440267b88e06, s0: 0xbf00000000004000, s1: 0x426892f7e91279f2, s2: 0xbf10000000002000, s3: 0x427d62bd1665e62e, s4: 0xbf20000000001000, s5: 0xc285fc355c44328e, s6: 0x3f30000000000800}
    expect: {t: [0xc24fb952a223d0bb, 0xc23ec8b84467e693, 0xc225813ef9c2270b, 0xc21ec0ca7990b453], u: [0xc285fc355c44328f, 0x427d62bd1665e62f, 0x426892f7e91279f3, 0x4254440267b88e07], flags: inexact}
  - name: "FP64: a tie but for a bit 42 below, and 7 more"
    given: {a0: 0xc29ba0b23b9aa1be, a1: 0x3f40000000000400, a2: 0x42a58b5daa7cc646, a3: 0xbf50000000000200, a4: 0xc2bad531e212a3c2, a5: 0x3f60000000000100, a6: 0x42c87b03584de95e, a7: 0xbf70000000000080, ra: 0x42d98bb57f045d22, s0: 0xbf80000000000040, s1: 0x42e53ee792484976, s2: 0xbf90000000000020, s3: 0xc2f89a7b415f1d8e, s4: 0x3fa0000000000010, s5: 0x430184692dbb4fde, s6: 0xbfb0000000000008}
    expect: {t: [0x42c87b03584de95f, 0xc2bad531e212a3c3, 0x42a58b5daa7cc647, 0xc29ba0b23b9aa1bf], u: [0x430184692dbb4fdf, 0xc2f89a7b415f1d8f, 0x42e53ee792484977, 0x42d98bb57f045d23], flags: inexact}
  - name: "FP64: a tie but for a bit 50 below, and 2 more"
    given: {a0: 0xc3156c19d3a9bbb2, a1: 0x3fc0000000000004, a2: 0x43256e653032ea2e, a3: 0xbfd0000000000002, a4: 0x433dcdf6e6178d1a, a5: 0xbfe0000000000001}
    run: fsub.fd a0, a1, ->t; fsub.fd a2, a3, ->t; fsub.fd a4, a5, ->t
    expect: {t: [0x433dcdf6e6178d1b, 0x43256e653032ea2f, 0xc3156c19d3a9bbb3], flags: inexact}
  - name: "FP64: unlike signs, -1 places apart, and 7 more"
    given: {a0: 0xbff57ff4128dab43, a1: 0xc009270eb6d6ddf7, a2: 0x400356dd4167a90f, a3: 0xc00ce5ce322338b1, a4: 0xbfeeacff309869ab, a5: 0xbfe00a12fdb4f967, a6: 0x400d06aa9599c91d, a7: 0x3ffe7127cb346f5b, ra: 0x3ff8623cc8d332f3, s0: 0x3ff20fdeb029eb8c, s1: 0xbff32cd1556be205, s2: 0xbff03375d2fb4ef5, s3: 0x401f5a88cff701cf, s4: 0x401d7231b65e2060, s5: 0x402002d367f32e6d, s6: 0x401ea0f73975eab1}
    expect: {t: [0x3ffb9c2d5fff22df, 0xbfdd45d865c6e088, 0x40181e55b9c570e0, 0x3ffcce295b2010ab], u: [0x3fd64af967072290, 0x3fde8571998e16f0, 0xbfc7cadc13849880, 0x3fd9497862a51d9c]}
  - name: "FP64: 6 bits cancel, and 7 more"
    given: {a0: 0xc030661cfda2431b, a1: 0xc03016f5d71c2c6d, a2: 0x40299e022bddbcff, a3: 0x40296074264eb012, a4: 0x40376fc58661bf91, a5: 0x40375ecd3bb60cdc, a6: 0x4037de578f0a3081, a7: 0x4037d2f0e4454d8c, ra: 0xc05e071d08a3698d, s0: 0xc05e002a87d35bd1, s1: 0x40441c0a785a5c39, s2: 0x4044196af1eef469, s3: 0xc0561d36c197f509, s4: 0xc0561b83aeaee0fa, s5: 0xc06df4b2a4281209, s6: 0xc06df40f7ff86489}
    expect: {t: [0x3fa6cd5589c5ea00, 0x3fb0f84aabb2b500, 0x3fbec702c7867680, 0xbfd3c9c9a185ab80], u: [0xbf946485f5b00000, 0xbf9b312e9140f000, 0x3f94fc335b3e8000, 0xbfbbca034036f000]}
  - name: "FP64: 14 bits cancel, and 7 more"
    given: {a0: 0xc067c73d4cb2cff1, a1: 0xc067c6fb740f235e, a2: 0x4074bd492a5f1e0f, a3: 0x4074bd0e2fdd48d1, a4: 0x408ead4880d368b3, a5: 0x408ead366d6420cc, a6: 0x406c47343dccf80d, a7: 0x406c472a7466a694, ra: 0xc0817e221ab63fc9, s0: 0xc0817e1ad9d8e9dd, s1: 0xc087aa5031627bc9, s2: 0xc087aa4c32cdfbd5, s3: 0xc09208756cba08dd, s4: 0xc092087435e86a7f, s5: 0xc08a819e28a61f85, s6: 0xc08a819d5a6335cb}
    expect: {t: [0x3f5392cca2f20000, 0x3f82136f47e70000, 0x3f8d7d40ea9f0000, 0xbf807628eb24c000], u: [0xbf39c85d37400000, 0xbf536d19e5e00000, 0xbf5ff4a3ffa00000, 0xbf6d037557b00000]}
  - name: "FP64: 22 bits cancel, and 7 more"
    given: {a0: 0x409c864dac8ccb97, a1: 0x409c864d372d9c59, a2: 0x40993bd3dbf32433, a3: 0x40993bd3a90cbfeb, a4: 0xc0accfc83f9e9f79, a5: 0xc0accfc82e1509ac, a6: 0x40aa4e786629e955, a7: 0x40aa4e7857fbbb18, ra: 0x40d6e059ff2c65b9, s0: 0x40d6e059f91c84f5, s1: 0x40bf84a571204437, s2: 0x40bf84a56ee74d71, s3: 0x40e44236553452e1, s4: 0x40e4423653be084c, s5: 0x40e908124c97e5e9, s6: 0x40e908124bd23ff6}
    expect: {t: [0x3f1c5c5c7a000000, 0xbf218995cd000000, 0x3f29733224000000, 0x3f3d57cbcf800000], u: [0x3f18b4be60000000, 0x3f2764a950000000, 0x3f01c7b630000000, 0x3f383f8310000000]}
  - name: "FP64: 30 bits cancel, and 7 more"
    given: {a0: 0xc0f49a53f2950761, a1: 0xc0f49a53f2498e4e, a2: 0xc0ea84861d0b05ef, a3: 0xc0ea84861cd56ab9, a4: 0xc1022db2b90426c9, a5: 0xc1022db2b8ea4301, a6: 0x410753738dbd8bc7, a7: 0x410753738dae1390, ra: 0x40f0e65442fd79b5, s0: 0x40f0e65442f60d5a, s1: 0x40ff374e288a5b2f, s2: 0x40ff374e288783c1, s3: 0x4120c265f7c63b8f, s4: 0x4120c265f7c4f309, s5: 0xc1186657edaed0b1, s6: 0xc1186657edadd95c}
    expect: {t: [0x3efef06e00000000, 0xbf09e3c800000000, 0xbefacd9b00000000, 0xbf12de44c0000000], u: [0xbeceeaa000000000, 0x3ee4886000000000, 0x3ec6bb7000000000, 0x3eddb16c00000000]}
  - name: "FP64: 38 bits cancel, and 7 more"
    given: {a0: 0xc13d09fa0040370d, a1: 0xc13d09fa003ff4c0, a2: 0xc11002d877cdce31, a3: 0xc11002d877cd9a96, a4: 0xc13792bb5f2a9bc3, a5: 0xc13792bb5f2a83fd, a6: 0x412153e7145fb563, a7: 0x412153e7145fa6c8, ra: 0xc13b65fbb33af4a3, s0: 0xc13b65fbb33af044, s1: 0x4154ca4775ef8cb5, s2: 0x4154ca4775ef8918, s3: 0x41608ce7ba12679b, s4: 0x41608ce7ba12668b, s5: 0xc162867a4f2137e9, s6: 0xc162867a4f2136f0}
    expect: {t: [0x3e9d360000000000, 0xbeb7c60000000000, 0xbea9cd8000000000, 0xbed0934000000000], u: [0xbe9f200000000000, 0x3ea1000000000000, 0x3eace80000000000, 0xbe917c0000000000]}
  - name: "FP64: 46 bits cancel, and 7 more"
    given: {a0: 0x415561737d675e81, a1: 0x415561737d675e11, a2: 0x4176becca47eb6a5, a3: 0x4176becca47eb673, a4: 0xc1629bcaafde7b4d, a5: 0xc1629bcaafde7b30, a6: 0xc16692a6cdeab583, a7: 0xc16692a6cdeab577, ra: 0xc19e960b16027195, s0: 0xc19e960b16027191, s1: 0x418b5ff244138ff3, s2: 0x418b5ff244138ff0, s3: 0xc1a365bf3167f937, s4: 0xc1a365bf3167f936, s5: 0x4190000000000000, s6: 0x418fffffffffffff}
    expect: {t: [0xbe58000000000000, 0xbe6d000000000000, 0x3e89000000000000, 0x3e7c000000000000], u: [0x3e40000000000000, 0xbe60000000000000, 0x3e58000000000000, 0xbe70000000000000]}
- rule: Every bit of every operand counts, wherever it is shifted to (FP32, several at once)
  tags: [numeric-profile]
  run: |
    fsub.fs a0, a1, ->t
    fsub.fs a2, a3, ->t
    fsub.fs a4, a5, ->t
    fsub.fs a6, a7, ->t
    fsub.fs ra, s0, ->u
    fsub.fs s1, s2, ->u
    fsub.fs s3, s4, ->u
    fsub.fs s5, s6, ->u
  cases:
  - name: "FP32: drawn 1, and 7 more"
    given: {a0: 0xc12e7248, a1: 0x4080f2b1, a2: 0x40428c65, a3: 0x421c8eef, a4: 0xb14cb107, a5: 0x4e5e157f, a6: 0x30f0b1c7, a7: 0x4da04db9, ra: 0x3912fda3, s0: 0xc6a6c1ab, s1: 0x391557a5, s2: 0x46c29393, s3: 0xb9ae658b, s4: 0x46970941, s5: 0x38ca5e35, s6: 0x45cc8635}
    expect: {t: [0xcda04db9, 0xce5e157f, 0xc2106629, 0xc16eeba0], u: [0xc5cc8635, 0xc6970941, 0xc6c29393, 0x46a6c1ab], flags: inexact}
  - name: "FP32: like signs, -25 places apart, and 7 more"
    given: {a0: 0xb9fd8da9, a1: 0x4629c007, a2: 0x39d0fcc3, a3: 0x4608b5fb, a4: 0xb9518305, a5: 0x4561e335, a6: 0xba0cd4f1, a7: 0xc66881b5, ra: 0xba1ccfd5, s0: 0x45aeb921, s1: 0x39c831ef, s2: 0x452e0891, s3: 0x3ad3be4f, s4: 0xc59295c7, s5: 0x39861c6d, s6: 0x44acbfbd}
    expect: {t: [0x466881b4, 0xc561e336, 0xc608b5fb, 0xc629c007], u: [0xc4acbfbb, 0x459295ca, 0xc52e088f, 0xc5aeb922], flags: inexact}
  - name: "FP32: like signs, -21 places apart, and 7 more"
    given: {a0: 0xba79a599, a1: 0x44c537d5, a2: 0xbab4e47d, a3: 0xc5319685, a4: 0x3b5bc41b, a5: 0xc503710d, a6: 0x3a3684af, a7: 0x44410b7d, ra: 0x3a6967cd, s0: 0xc3d4e393, s1: 0xba3db2b5, s2: 0xc3961ed1, s3: 0xbb2f664d, s4: 0x4403a599, s5: 0xbb6c9581, s6: 0xc4006021}
    expect: {t: [0xc4410b72, 0x4503711b, 0x4531967f, 0xc4c537dd], u: [0x44005fe6, 0xc403a5c5, 0x43961eb9, 0x43d4e3b0], flags: inexact}
  - name: "FP32: like signs, -17 places apart, and 7 more"
    given: {a0: 0x3be88179, a1: 0xc42905ff, a2: 0xbb20fb15, a3: 0xc3b9e3b5, a4: 0xbc235dd9, a5: 0x445ab40d, a6: 0xbb008bc5, a7: 0xc354fdd5, ra: 0xbb18c321, s0: 0x42c1aba9, s1: 0xbbb0357d, s2: 0xc364a3bd, s3: 0xbbeced7f, s4: 0x42f4b105, s5: 0xbbc6086b, s6: 0xc29deb15}
    expect: {t: [0x4354fd54, 0xc45ab4b0, 0x43b9e365, 0x44290673], u: [0x429de7fd, 0xc2f4b4b9, 0x4364a25d, 0xc2c1acdb], flags: inexact}
  - name: "FP32: like signs, -13 places apart, and 7 more"
    given: {a0: 0x3c3e925d, a1: 0xc2cae70f, a2: 0x3caed34d, a3: 0x4336c40b, a4: 0x3c72fcdf, a5: 0xc22a241b, a6: 0x3c6f5ef7, a7: 0x4215dc13, ra: 0x3cc81c61, s0: 0xc27e8b7d, s1: 0xbd0c2e23, s2: 0xc2b02edd, s3: 0x3d9ab1f7, s4: 0xc29b8083, s5: 0x3d2c64d3, s6: 0x422be5a9}
    expect: {t: [0xc215cd1d, 0x422a334b, 0xc336be94, 0x42caed04], u: [0xc22bba90, 0x429ba72f, 0x42b01d57, 0x427ea481], flags: inexact}
  - name: "FP32: like signs, -9 places apart, and 7 more"
    given: {a0: 0x3cbda4f9, a1: 0xc1568e37, a2: 0xbcc63a65, a3: 0xc151126b, a4: 0x3e242915, a5: 0xc251363b, a6: 0xbdd2f943, a7: 0xc1dfb0cf, ra: 0x3deba599, s0: 0xc15a273d, s1: 0xbd383deb, s2: 0xc0a34185, s3: 0xbe3e8e53, s4: 0x410877d1, s5: 0xbef37a7b, s6: 0xc1c123ab}
    expect: {t: [0x41deddd6, 0x4251da64, 0x4150af4e, 0x4156ed09], u: [0x41bd55c1, 0xc10b720a, 0x40a1d109, 0x415bfe88], flags: inexact}
  - name: "FP32: like signs, -5 places apart, and 7 more"
    given: {a0: 0xbe91a371, a1: 0x414c245b, a2: 0xbe99e2b7, a3: 0xc10d840f, a4: 0x3e454585, a5: 0xc074f19f, a6: 0x3f0be8cd, a7: 0x41336eb1, ra: 0x3ee3c81d, s0: 0xc024e989, s1: 0x3ea5a13b, s2: 0x406d6063, s3: 0x3ee761af, s4: 0xbf81bac5, s5: 0xbeafb1d5, s6: 0xbfbf2595}
    expect: {t: [0xc12ab024, 0x4080a2fc, 0x4108b4f9, 0xc150b177], u: [0x3f933920, 0x3fbb9331, 0xc058ac3c, 0x4041628d], flags: inexact}
  - name: "FP32: like signs, -1 places apart, and 7 more"
    given: {a0: 0x3ebef3dd, a1: 0xbf286aa3, a2: 0xbfcdc057, a3: 0xc07c1e79, a4: 0xc060f65f, a5: 0x3fb00831, a6: 0x3f69cc4d, a7: 0x3e8ca181, ra: 0xc0bf523f, s0: 0x3fb180b9, s1: 0xc0049155, s2: 0xbf1e1f33, s3: 0x3fef5315, s4: 0xbe242077, s5: 0xbfddfd4f, s6: 0xbe11b1b5}
    expect: {t: [0x3f237b8c, 0xc09c7d3c, 0x40153e4e, 0x3f83f249], u: [0xbfcbc718, 0x4001eb92, 0xbfba1310, 0xc0ebb26d], flags: inexact}
  - name: "FP32: like signs, 4 places apart, and 7 more"
    given: {a0: 0x401542ed, a1: 0xbe4472f1, a2: 0x41359d6d, a3: 0x3f185959, a4: 0xc062431d, a5: 0x3dffd383, a6: 0xc15b399f, a7: 0xbea2fcdf, ra: 0x418db42b, s0: 0xbeed8eb7, s1: 0xc0d86ecd, s2: 0xbdedd879, s3: 0xc1a2eaf7, s4: 0x3e5e10db, s5: 0x40ab1ac5, s6: 0x3d4eeae7}
    expect: {t: [0xc15621b8, 0xc06a41b9, 0x412c17d7, 0x40218a1c], u: [0x40a97cef, 0xc1a4a719, 0xc0d4b76b, 0x41916a66], flags: inexact}
  - name: "FP32: like signs, 8 places apart, and 7 more"
    given: {a0: 0x41c0e319, a1: 0xbde5ca49, a2: 0x413412fb, a3: 0x3d45f0bd, a4: 0x423b8bf7, a5: 0xbdbcac0b, a6: 0xc250e069, a7: 0xbdce081f, ra: 0x42e54f5d, s0: 0xbdebfcc5, s1: 0x41ccfe03, s2: 0x3cbca5f9, s3: 0x42306a6f, s4: 0xbce8cf9d, s5: 0x4283009f, s6: 0x3d2d7a9b}
    expect: {t: [0xc2507965, 0x423bea4d, 0x41334d0a, 0x41c1c8e3], u: [0x4282eaf0, 0x42308789, 0x41ccceda, 0x42e58a5c], flags: inexact}
  - name: "FP32: like signs, 12 places apart, and 7 more"
    given: {a0: 0x434aafb1, a1: 0xbd247bcf, a2: 0xc225db65, a3: 0xbc6acadb, a4: 0x4295829f, a5: 0xbc11e011, a6: 0xc33d79b5, a7: 0xbcf238bd, ra: 0x42fb6d23, s0: 0xbb8a0e5f, s1: 0xc33513b3, s2: 0xbc6a470b, s3: 0x43a82ce5, s4: 0xbc618a09, s5: 0xc30340e3, s6: 0xbbb30f91}
    expect: {t: [0xc33d7223, 0x4295872e, 0xc225ccb8, 0x434ab9f9], u: [0xc3033f7d, 0x43a82ea8, 0xc335100a, 0x42fb6f4b], flags: inexact}
  - name: "FP32: like signs, 16 places apart, and 7 more"
    given: {a0: 0xc3db2e5d, a1: 0x3ba175a5, a2: 0x43da5ab7, a3: 0x3bb968f9, a4: 0x441bd955, a5: 0xbbee6f3f, a6: 0xc31779b1, a7: 0xbac1a2bd, ra: 0x446d6d13, s0: 0xbb2016a7, s1: 0x439c9ca3, s2: 0x3afed463, s3: 0x44c5fe8d, s4: 0xbb5f52d7, s5: 0xc40d70af, s6: 0xba8019ab}
    expect: {t: [0xc3177950, 0x441bd9cc, 0x43da59fe, 0xc3db2efe], u: [0xc40d709f, 0x44c5fea9, 0x439c9c63, 0x446d6d3b], flags: inexact}
  - name: "FP32: like signs, 20 places apart, and 7 more"
    given: {a0: 0xc4a3ed9d, a1: 0x3a8e0ff5, a2: 0x440d0e63, a3: 0x3a7e5c4b, a4: 0xc40ccc6d, a5: 0x39e42655, a6: 0xc4bc443d, a7: 0xba2c2335, ra: 0xc4ca99b5, s0: 0x398c0311, s1: 0x4513612d, s2: 0x3a6785ef, s3: 0xc58a07e5, s4: 0x3a093465, s5: 0x455227a5, s6: 0x39eefb57}
    expect: {t: [0xc4bc4438, 0xc40ccc74, 0x440d0e53, 0xc4a3eda6], u: [0x455227a3, 0xc58a07e6, 0x45136129, 0xc4ca99b7], flags: inexact}
  - name: "FP32: like signs, 24 places apart, and 7 more"
    given: {a0: 0xc66b4225, a1: 0x3a38abfd, a2: 0xc53bb47f, a3: 0xb9782f7b, a4: 0x457838a3, a5: 0xb8c746c5, a6: 0xc5788d4b, a7: 0xb8951147, ra: 0xc6aabfbb, s0: 0x39f23b89, s1: 0x4673cbeb, s2: 0x397ab62d, s3: 0xc62a9217, s4: 0x389a807b, s5: 0xc6d1c6ff, s6: 0xb9520107}
    expect: {t: [0xc5788d4b, 0x457838a3, 0xc53bb47e, 0xc66b4226], u: [0xc6d1c6ff, 0xc62a9217, 0x4673cbeb, 0xc6aabfbb], flags: inexact}
  - name: "FP32: like signs, 58 places apart, and 7 more"
    given: {a0: 0xce9faf75, a1: 0x31ae5821, a2: 0x4dfde91d, a3: 0x30d01519, a4: 0x40749742, a5: 0xb4400000, a6: 0xc0cf6702, a7: 0x34a00000, ra: 0x417e7ba6, s0: 0xb5100000, s1: 0x41e7c866, s2: 0xb5880000, s3: 0xc2547502, s4: 0x36040000, s5: 0x42fa5ae6, s6: 0xb6820000}
    expect: {t: [0xc0cf6703, 0x40749743, 0x4dfde91d, 0xce9faf75], u: [0x42fa5ae7, 0xc2547503, 0x41e7c867, 0x417e7ba7], flags: inexact}
  - name: "FP32: a tie but for a bit 7 below, and 7 more"
    given: {a0: 0x431daf9a, a1: 0xb7010000, a2: 0x43faa206, a3: 0xb7808000, a4: 0x444bed02, a5: 0xb8004000, a6: 0x4483d19e, a7: 0xb8802000, ra: 0x455c7002, s0: 0xb9001000, s1: 0xc5e0e8d6, s2: 0x39800800, s3: 0xc61cdfba, s4: 0x3a000400, s5: 0xc69fc67a, s6: 0x3a800200}
    expect: {t: [0x4483d19f, 0x444bed03, 0x43faa207, 0x431daf9b], u: [0xc69fc67b, 0xc61cdfbb, 0xc5e0e8d7, 0x455c7003], flags: inexact}
  - name: "FP32: a tie but for a bit 15 below, and 7 more"
    given: {a0: 0x472bdd5e, a1: 0xbb000100, a2: 0xc787aeaa, a3: 0x3b800080, a4: 0xc848631e, a5: 0x3c000040, a6: 0xc89c008a, a7: 0x3c800020, ra: 0x49632d2e, s0: 0xbd000010, s1: 0x49a53cf6, s2: 0xbd800008, s3: 0xca4f625e, s4: 0x3e000004, s5: 0x4ac58d9e, s6: 0xbe800002}
    expect: {t: [0xc89c008b, 0xc848631f, 0xc787aeab, 0x472bdd5f], u: [0x4ac58d9f, 0xca4f625f, 0x49a53cf7, 0x49632d2f], flags: inexact}
  - name: "FP32: a tie but for a bit 23 below"
    given: {a0: 0xcb48dcc6, a1: 0x3f000001}
    run: fsub.fs a0, a1, ->t
    expect: {t: [0xcb48dcc7], flags: inexact}
  - name: "FP32: drawn 2, and 7 more"
    given: {a0: 0xc222847a, a1: 0xc196115a, a2: 0x42247106, a3: 0x40c45218, a4: 0x40722b5d, a5: 0xc0362523, a6: 0xbfef8973, a7: 0xbf8ac45f, ra: 0x3f592911, s0: 0x3ed25bab, s1: 0xbfab5621, s2: 0xbf662b14, s3: 0xbfe7ab67, s4: 0xbfd25467, s5: 0xc15ecebd, s6: 0xc153d3ff}
    expect: {t: [0xbf498a28, 0x40d42840, 0x420be6c3, 0xc1aef79a], u: [0xbf2fabe0, 0xbe2ab800, 0xbee1025c, 0x3edff677]}
  - name: "FP32: 5 bits cancel, and 7 more"
    given: {a0: 0xc179cfa5, a1: 0xc1737116, a2: 0xc0a6cf8b, a3: 0xc0a416b6, a4: 0xc0ff3e71, a5: 0xc0fd5906, a6: 0xc1c08371, a7: 0xc1bfd61e, ra: 0xc26bc7d7, s0: 0xc26b6308, s1: 0x425cf447, s2: 0x425ccc0d, s3: 0x4229ecfd, s4: 0x4229d900, s5: 0xc268fc3b, s6: 0xc268ef81}
    expect: {t: [0xbdad5300, 0xbd72b580, 0xbdae3540, 0xbecbd1e0], u: [0xbc4ba000, 0x3c9fe800, 0x3d20e800, 0xbdc99e00]}
  - name: "FP32: 13 bits cancel, and 7 more"
    given: {a0: 0xc25a8d5f, a1: 0xc25a88b0, a2: 0xc29826fd, a3: 0xc2982418, a4: 0x433117bb, a5: 0x433115c0, a6: 0xc4166b0f, a7: 0xc4166a6b, ra: 0xc44b9e23, s0: 0xc44b9de1, s1: 0x43c19a2d, s2: 0x43c199f2, s3: 0xc4082957, s4: 0xc4082943, s5: 0xc40a2083, s6: 0xc40a2074}
    expect: {t: [0xbc240000, 0x3bfd8000, 0xbbb94000, 0xbb95e000], u: [0xba700000, 0xbaa00000, 0x3aec0000, 0xbb840000]}
  - name: "FP32: 21 bits cancel, and 3 more"
    given: {a0: 0xc4003c6d, a1: 0xc4003c68, a2: 0xc5dbd983, a3: 0xc5dbd981, a4: 0xc4fd1361, a5: 0xc4fd1360, a6: 0xc5800000, a7: 0xc57fffff}
    run: fsub.fs a0, a1, ->t; fsub.fs a2, a3, ->t; fsub.fs a4, a5, ->t; fsub.fs a6, a7, ->t
    expect: {t: [0xb9800000, 0xb9000000, 0xba800000, 0xb9a00000]}
